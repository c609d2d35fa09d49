import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { GroupFields } from "~/features/schools/groups/group-fields";
import { changeGroup, findGroup } from "~/features/schools/groups/groups.server";
import { groupForm } from "~/features/schools/school-forms";
import { formAction } from "~/http/form/form-action.server";
import { requireStaff } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { dateToDay } from "~/lib/dates";
import { href } from "~/lib/href";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Change this group" });

export async function loader(args: LoaderFunctionArgs) {
  const { name, year, startsOn, endsOn } = orNotFound(
    await findGroup(await requireStaff(args), args.params.id ?? "", new Date()),
  );
  return {
    name,
    year: String(year ?? ""),
    startsOn: dateToDay(startsOn),
    endsOn: dateToDay(endsOn),
  };
}

export const action = formAction(requireStaff, {
  schema: groupForm,
  async run({ params: { id = "" }, actor, value }) {
    await changeGroup(actor, id, value, new Date());
    return done(href("/school/groups/:id", id), "Group saved");
  },
});

export default function ChangeGroup(): ReactNode {
  const group = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Change ${group.name}`} confirm="Save" variant="primary" defaults={group}>
      <GroupFields />
    </ConfirmDialog>
  );
}
