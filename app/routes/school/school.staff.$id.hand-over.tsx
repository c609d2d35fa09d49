import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { handOverSchool } from "~/features/schools/staff/change-staff.server";
import { findColleague } from "~/features/schools/staff/list-staff.server";
import { formAction } from "~/http/form/form-action.server";
import { requireLead } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import * as field from "~/lib/forms/fields";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Choose a new lead" });

export async function loader(args: LoaderFunctionArgs) {
  const { schoolId } = await requireLead(args);
  return { name: orNotFound(await findColleague(schoolId, args.params.id ?? "")).name };
}

export const action = formAction(requireLead, {
  schema: field.noFields,
  async run({ actor, params }) {
    await handOverSchool(actor, params.id ?? "");
    return done("/school/staff", "The school has a new lead");
  },
});

export default function HandOver(): ReactNode {
  const { name } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Make ${name} the lead?`} confirm="Make lead">
      <p>You stay on as a colleague. Only they can then change the staff, or delete the school.</p>
    </ConfirmDialog>
  );
}
