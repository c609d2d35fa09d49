import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findEncounter } from "~/features/encounters/record/find-encounters.server";
import { deleteEncounter } from "~/features/encounters/record/record-encounter.server";
import { formAction } from "~/http/form/form-action.server";
import { requireStaff } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { noFields } from "~/lib/forms/fields";
import { plural } from "~/lib/text/text";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Delete this record" });

export async function loader(args: LoaderFunctionArgs) {
  const { schoolId } = await requireStaff(args);
  return { came: orNotFound(await findEncounter(schoolId, args.params.id ?? "")).came };
}

export const action = formAction(requireStaff, {
  schema: noFields,
  async run({ actor, params: { id = "" } }) {
    await deleteEncounter(actor, id);
    return done("/school/encounters", "Record deleted");
  },
});

export default function DeleteEncounter(): ReactNode {
  const { came } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title="Delete this record?" confirm="Delete record">
      <p>It will no longer count for {plural(came, "pupil")}. This cannot be undone.</p>
    </ConfirmDialog>
  );
}
