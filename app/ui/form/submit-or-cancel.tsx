import type { ComponentProps, ReactNode } from "react";
import type { Href } from "~/lib/href";
import { ButtonLink } from "../links/link";
import { Submit } from "./submit";

interface SubmitOrCancelProps extends ComponentProps<typeof Submit> {
  cancelTo: Href;
}

/** The foot of a form that has one button and a way out. */
export function SubmitOrCancel({ cancelTo, ...submit }: SubmitOrCancelProps): ReactNode {
  return (
    <div className="form-actions">
      <Submit {...submit} />
      <ButtonLink to={cancelTo} variant="quiet">
        Cancel
      </ButtonLink>
    </div>
  );
}
