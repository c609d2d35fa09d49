import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { asEditor } from "~/features/companies/company";
import { handOver } from "~/features/companies/team/transfer-ownership.server";
import { formAction } from "~/http/form/form-action.server";
import { requireOwner } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { requireOwnColleague } from "~/screens/dashboard/own-colleague.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Hand over your company" });

export const loader = requireOwnColleague;

export const action = formAction(requireOwner, {
  async run({ actor, params }) {
    await handOver(asEditor(actor), params.id ?? "");
    return done("/dashboard/team", "Ownership handed over");
  },
});

export default function HandOver(): ReactNode {
  const { name } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Make ${name} the owner?`} confirm="Hand over">
      <p>
        They will choose who is on the team, and be able to delete the company. You stay on as a
        colleague, and cannot take it back yourself.
      </p>
    </ConfirmDialog>
  );
}
