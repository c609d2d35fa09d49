import type { ReactNode } from "react";
import { ButtonLink } from "./link";

/** The buttons that end a dialog's form: its own, and then a way out. */
export function DialogActions(props: { cancelTo: string; children?: ReactNode }): ReactNode {
  return (
    <div className="form-actions">
      {props.children}
      <ButtonLink to={props.cancelTo} variant="secondary">
        Cancel
      </ButtonLink>
    </div>
  );
}
