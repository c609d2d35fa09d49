import type { ReactNode } from "react";
import type { FormValues } from "~/lib/forms/merge-edits";
import { Dialog, type DialogProps } from "../layout/dialog";
import type { ButtonVariant } from "../links/button";
import { Form } from "./form";
import { SubmitOrCancel } from "./submit-or-cancel";

interface ConfirmDialogProps extends DialogProps {
  /** The form's id, where another page posts to the same handler. */
  id?: string;
  /** The button's words, which say what it does. */
  confirm: string;
  variant?: ButtonVariant;
  defaults?: FormValues;
  /** What will happen, and any fields. */
  children: ReactNode;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { id = "confirm", title, closeTo, confirm, variant = "danger", defaults, children } = props;
  return (
    <Dialog title={title} closeTo={closeTo}>
      <Form id={id} defaults={defaults}>
        {children}
        <SubmitOrCancel variant={variant} cancelTo={closeTo}>
          {confirm}
        </SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
