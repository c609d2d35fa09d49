import type { ReactNode } from "react";
import { plural } from "~/lib/text/text";
import { Checkbox } from "~/ui/form/choices";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";

export function DeleteSchoolDialog({ name, pupils }: { name: string; pupils: number }): ReactNode {
  return (
    <ConfirmDialog title={`Delete ${name}?`} confirm="Delete the school">
      <p>
        {`This deletes its roll of ${plural(pupils, "pupil")}, its groups and all its records, and we tell its staff and pupils.`}{" "}
        Everybody keeps their own account. Staff come off placements that are not confirmed yet.
      </p>
      <Checkbox name="sure" label="I understand that this cannot be undone" />
    </ConfirmDialog>
  );
}
