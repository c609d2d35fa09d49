import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { asEditor } from "~/features/companies/company";
import { removeColleague } from "~/features/companies/team/leave-team.server";
import { formAction } from "~/http/form/form-action.server";
import { requireOwner } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { requireOwnColleague } from "~/screens/dashboard/own-colleague.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Remove a colleague" });

export const loader = requireOwnColleague;

export const action = formAction(requireOwner, {
  async run({ actor, params }) {
    await removeColleague(asEditor(actor), params.id ?? "");
    return done("/dashboard/team", "Colleague removed");
  },
});

export default function RemoveColleague(): ReactNode {
  const { name } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Remove ${name}?`} confirm="Remove colleague">
      <p>
        They lose your dashboard and applications at once, and we email to tell them. What they
        wrote stays.
      </p>
    </ConfirmDialog>
  );
}
