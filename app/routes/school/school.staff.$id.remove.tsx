import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { removeFromStaff } from "~/features/placements/change-school.server";
import { lockAsLead } from "~/features/schools/staff/change-staff.server";
import { findColleague } from "~/features/schools/staff/list-staff.server";
import { formAction } from "~/http/form/form-action.server";
import { requireLead } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import * as field from "~/lib/forms/fields";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Remove a colleague" });

export async function loader(args: LoaderFunctionArgs) {
  const { schoolId } = await requireLead(args);
  return { name: orNotFound(await findColleague(schoolId, args.params.id ?? "")).name };
}

export const action = formAction(requireLead, {
  schema: field.noFields,
  async run({ actor, params }) {
    await lockAsLead(actor);
    await removeFromStaff(actor.id, actor.schoolId, params.id ?? "");
    return done("/school/staff", "Colleague removed");
  },
});

export default function RemoveColleague(): ReactNode {
  const { name } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Remove ${name}?`} confirm="Remove colleague">
      <p>
        They lose the school's records at once, and we email to tell them. You take their place on
        your pupils' placements.
      </p>
    </ConfirmDialog>
  );
}
