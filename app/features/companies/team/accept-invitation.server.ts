import { type Actor, shownName } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { endInvitation, findInvitation } from "~/features/invitations/invitations.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { found } from "~/lib/errors";
import { transaction } from "~/platform/db.server";
import { joinTeam } from "./join-team.server";
import { findOwner } from "./ownership.server";

/** Only the address that was invited can accept, so a forwarded link lets nobody in. */
export function acceptInvitation(actor: Actor, token: string, now: Date): Promise<void> {
  return transaction(async () => {
    const invitation = found(await findInvitation(token, now));
    const company = found(invitation.company);
    await joinTeam(company.id, actor.id);
    // With the company locked, so an invitation that has just been cancelled undoes the joining.
    await endInvitation(invitation.id, { email: actor.email });
    await recordActivity(actor.id, "company.colleague_joined", company.id);

    const owner = await findOwner(company.id);
    if (!owner) return;
    await sendMail({
      to: owner.email,
      kind: "team-joined",
      personIds: [actor.id],
      subject: `A colleague has joined the team of ${company.name}`,
      paragraphs: [`${shownName(actor)} has accepted, and can now see your applications.`],
      action: { label: "See the team", path: "/dashboard/team" },
    });
  });
}
