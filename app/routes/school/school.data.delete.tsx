import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { deleteSchool } from "~/features/placements/change-school.server";
import { findSchool } from "~/features/schools/console/schools.server";
import { lockAsLead } from "~/features/schools/staff/change-staff.server";
import { formAction } from "~/http/form/form-action.server";
import { requireLead } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { page } from "~/ui/layout/page";
import { DeleteSchoolDialog } from "~/features/schools/delete-school-dialog";
import { deleteSchoolForm } from "~/features/schools/school-forms";

export const handle = page({ title: "Delete the school" });

export async function loader(args: LoaderFunctionArgs) {
  const { name, pupils } = orNotFound(await findSchool((await requireLead(args)).schoolId));
  return { name, pupils };
}

export const action = formAction(requireLead, {
  schema: deleteSchoolForm,
  async run({ actor }) {
    await lockAsLead(actor);
    await deleteSchool(actor.id, actor.schoolId, new Date());
    return done("/account", "The school has been deleted");
  },
});

export default function DeleteSchool(): ReactNode {
  return <DeleteSchoolDialog {...useLoaderData<typeof loader>()} />;
}
