import type { ReactNode } from "react";
import { deleteCv } from "~/features/cv/own-cv.server";
import { formAction } from "~/http/form/form-action.server";
import { guardOnly, requireActor } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Delete your CV?" });

export const loader = guardOnly(requireActor);

export const action = formAction(requireActor, {
  async run({ actor }) {
    await deleteCv(actor);
    return done("/account/cv", "CV deleted");
  },
});

export default function DeleteCv(): ReactNode {
  return (
    <ConfirmDialog title="Delete your CV?" confirm="Delete CV">
      <p>This cannot be undone. Copies that you have already sent stay with those applications.</p>
    </ConfirmDialog>
  );
}
