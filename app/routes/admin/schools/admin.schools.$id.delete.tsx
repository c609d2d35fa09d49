import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { deleteSchool } from "~/features/placements/change-school.server";
import { findSchool } from "~/features/schools/console/schools.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { page } from "~/ui/layout/page";
import { DeleteSchoolDialog } from "~/features/schools/delete-school-dialog";
import { deleteSchoolForm } from "~/features/schools/school-forms";

export const handle = page({ title: "Delete a school" });

export async function loader(args: LoaderFunctionArgs) {
  await requireAdmin(args);
  const { name, pupils } = orNotFound(await findSchool(args.params.id ?? ""));
  return { name, pupils };
}

export const action = formAction(requireAdmin, {
  schema: deleteSchoolForm,
  async run({ actor, params }) {
    await deleteSchool(actor.id, params.id ?? "", new Date());
    return done("/admin/schools", "School deleted");
  },
});

export default function DeleteSchool(): ReactNode {
  return <DeleteSchoolDialog {...useLoaderData<typeof loader>()} />;
}
