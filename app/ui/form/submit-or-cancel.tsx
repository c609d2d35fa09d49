import type { ComponentProps, ReactNode } from "react";
import type { Href } from "~/lib/href";
import { ButtonLink } from "../links/link";
import { useParentPath } from "../root-data";
import { Submit } from "./submit";

interface SubmitOrCancelProps extends ComponentProps<typeof Submit> {
  /** By default, the page that its dialog is drawn over. */
  cancelTo?: Href;
}

/** The foot of a form that has one button and a way out. */
export function SubmitOrCancel({ cancelTo, ...submit }: SubmitOrCancelProps): ReactNode {
  const parent = useParentPath();
  return (
    <div className="form-actions">
      <Submit {...submit} />
      <ButtonLink to={cancelTo ?? parent} variant="quiet">
        Cancel
      </ButtonLink>
    </div>
  );
}
