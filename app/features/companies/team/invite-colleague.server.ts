import { fullName, type Member } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { endInvitation, sendInvitation } from "~/features/invitations/invitations.server";
import { transaction } from "~/platform/db.server";
import { asEditor, type Editor } from "../company";
import { listTeam } from "./list-team.server";
import { lockAsOwner } from "./lock-as-owner.server";

export function inviteColleague(owner: Member, email: string, now: Date): Promise<void> {
  const { companyId } = owner.membership;
  return transaction(async () => {
    const { name } = await lockAsOwner(asEditor(owner));
    const invitation = {
      team: { companyId },
      members: (await listTeam(companyId)).map((member) => member.email),
      senderId: owner.id,
      email,
      subject: `You are invited to join the team of ${name}`,
      text: `${fullName(owner) || "The owner"} would like your help with the page, jobs and applications of ${name}.`,
    };
    const invitationId = await sendInvitation(invitation, now);
    await recordActivity(owner.id, "company.colleague_invited", companyId, { invitationId });
  });
}

export function cancelInvitation(owner: Editor, invitationId: string): Promise<void> {
  const { companyId } = owner;
  return transaction(async () => {
    await lockAsOwner(owner);
    await endInvitation(invitationId, { companyId });
    await recordActivity(owner.id, "company.invitation_cancelled", companyId, { invitationId });
  });
}
