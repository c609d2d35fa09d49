import type { ReactNode } from "react";
import type { ButtonVariant } from "../button";
import { Dialog } from "../dialog";
import { ButtonLink } from "../link";
import { Form, type FormValues } from "./form";
import { Submit } from "./submit";

interface ConfirmDialogProps {
  title: string;
  closeTo: string;
  /** The button's words, which say what it does. */
  confirm: string;
  variant?: ButtonVariant;
  defaults?: FormValues;
  /** What will happen, and any fields. */
  children: ReactNode;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { title, closeTo, confirm, variant = "danger", defaults, children } = props;
  return (
    <Dialog title={title} closeTo={closeTo}>
      <Form id="confirm" defaults={defaults}>
        {children}
        <div className="form-actions">
          <Submit variant={variant}>{confirm}</Submit>
          <ButtonLink to={closeTo} variant="quiet">
            Cancel
          </ButtonLink>
        </div>
      </Form>
    </Dialog>
  );
}
