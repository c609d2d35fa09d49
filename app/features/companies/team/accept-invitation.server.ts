import { type Actor, shownName } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { found, NotFound } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { hashToken } from "~/platform/tokens.server";
import { joinTeam } from "./join-team.server";
import { findOwner } from "./ownership.server";

export interface Invitation {
  id: string;
  email: string;
  company: { id: string; name: string };
}

export function findInvitation(token: string, now: Date): Promise<Invitation | null> {
  return db().invitation.findUnique({
    where: {
      tokenHash: hashToken(token),
      expiresAt: { gt: now },
      company: { suspendedAt: null, deletedAt: null },
    },
    select: { id: true, email: true, company: { select: { id: true, name: true } } },
  });
}

/** Only the address that was invited can accept, so a forwarded link lets nobody in. */
export function acceptInvitation(actor: Actor, token: string, now: Date): Promise<void> {
  return transaction(async () => {
    const { id, company } = found(await findInvitation(token, now));
    await joinTeam(company.id, actor.id);
    // With the company locked, so an invitation that has just been cancelled undoes the joining.
    const spent = await db().invitation.deleteMany({ where: { id, email: actor.email } });
    if (spent.count === 0) throw new NotFound();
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
