import type { ReactNode } from "react";
import { removeFromStaff } from "~/features/placements/change-school.server";
import { formAction } from "~/http/form/form-action.server";
import { guardOnly, requireStaff } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import * as field from "~/lib/forms/fields";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Leave the staff" });

export const loader = guardOnly(requireStaff);

export const action = formAction(requireStaff, {
  schema: field.noFields,
  async run({ actor }) {
    await removeFromStaff(actor.id, actor.schoolId, actor.id);
    return done("/account", "You have left the staff");
  },
});

export default function LeaveStaff(): ReactNode {
  return (
    <ConfirmDialog title="Leave the staff?" confirm="Leave the staff">
      <p>
        You lose the school's records at once. Its lead takes your place on its pupils' placements.
      </p>
    </ConfirmDialog>
  );
}
