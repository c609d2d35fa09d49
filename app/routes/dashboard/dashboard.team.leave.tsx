import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { asEditor } from "~/features/companies/company";
import { leaveTeam } from "~/features/companies/team/leave-team.server";
import { formAction } from "~/http/form/form-action.server";
import { requireMember } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Leave the team" });

export async function loader(args: LoaderFunctionArgs) {
  return { companyName: (await requireMember(args)).membership.companyName };
}

export const action = formAction(requireMember, {
  async run({ actor }) {
    await leaveTeam(asEditor(actor));
    return done("/dashboard", "You have left the team");
  },
});

export default function LeaveTeam(): ReactNode {
  const { companyName } = useLoaderData<typeof loader>();
  return (
    <ConfirmDialog title={`Leave ${companyName}?`} confirm="Leave team">
      <p>You keep your account. To come back, you would need a new invitation from the owner.</p>
    </ConfirmDialog>
  );
}
