import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { deleteGroup, findGroup } from "~/features/schools/groups/groups.server";
import { formAction } from "~/http/form/form-action.server";
import { requireStaff } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import * as field from "~/lib/forms/fields";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Delete this group" });

export async function loader(args: LoaderFunctionArgs) {
  const { name } = orNotFound(
    await findGroup(await requireStaff(args), args.params.id ?? "", new Date()),
  );
  return { name };
}

export const action = formAction(requireStaff, {
  schema: field.noFields,
  async run({ params: { id = "" }, actor }) {
    await deleteGroup(actor, id);
    return done("/school/groups", "Group deleted");
  },
});

export default function DeleteGroup(): ReactNode {
  const { name } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Delete ${name}?`} confirm="Delete group">
      <p>Its link stops working. Its pupils stay on your roll, with their placements.</p>
    </ConfirmDialog>
  );
}
