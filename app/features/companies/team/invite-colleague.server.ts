import { fullName, type Member } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { day } from "~/lib/dates";
import { NotFound, UserError } from "~/lib/errors";
import { href } from "~/lib/href";
import { retention } from "~/lib/retention";
import { olderThan } from "~/platform/cut-offs.server";
import { db, transaction } from "~/platform/db.server";
import { enforceLimit } from "~/platform/rate-limit.server";
import { hashToken, randomToken } from "~/platform/tokens.server";
import { asEditor, type Editor } from "../company";
import { lockAsOwner } from "./lock-as-owner.server";
import { invitationDays, largestTeam } from "./team";

/** An invitation goes to any address, with a name that the sender chose. */
const invitationLimit = { name: "invitations", points: 20, seconds: 24 * 60 * 60 };

async function checkRoom(companyId: string, email: string, now: Date): Promise<void> {
  if (await db().membership.count({ where: { companyId, account: { email } } })) {
    throw new UserError("That person is on your team already.", { field: "email", status: 409 });
  }
  const members = await db().membership.count({ where: { companyId } });
  const invited = await db().invitation.count({
    where: { companyId, email: { not: email }, expiresAt: { gt: now } },
  });
  if (members + invited >= largestTeam) {
    throw new UserError(`A team can have up to ${largestTeam} people. Remove somebody first.`);
  }
  await enforceLimit(
    invitationLimit,
    companyId,
    "That is a lot of invitations for one day. Please send the rest tomorrow.",
  );
}

/**
 * Inviting an address again replaces its link. The answer is the same whether or not the address has
 * an account, so that nobody can use this to find out which children are here.
 */
export function inviteColleague(owner: Member, email: string, now: Date): Promise<void> {
  const { companyId } = owner.membership;
  return transaction(async () => {
    const { name } = await lockAsOwner(asEditor(owner));
    await checkRoom(companyId, email, now);

    const token = randomToken();
    const link = {
      tokenHash: hashToken(token),
      expiresAt: new Date(now.getTime() + invitationDays * day),
    };
    const { id } = await db().invitation.upsert({
      where: { companyId_email: { companyId, email } },
      create: { ...link, companyId, email, createdAt: now },
      update: link,
      select: { id: true },
    });
    await recordActivity(owner.id, "company.colleague_invited", companyId, { invitationId: id });
    await sendMail({
      to: email,
      kind: "team-invitation",
      personIds: [owner.id],
      subject: `You are invited to join the team of ${name}`,
      paragraphs: [
        `${fullName(owner) || "The owner"} would like your help with the page, jobs and applications of ${name}. You must be 18 or over.`,
      ],
      action: { label: "See the invitation", path: href("/invitation/:token", token) },
      footnote: `The link works for ${invitationDays} days. If you do not know this company, ignore this email.`,
    });
  });
}

export function cancelInvitation(owner: Editor, invitationId: string): Promise<void> {
  const { companyId } = owner;
  return transaction(async () => {
    await lockAsOwner(owner);
    const { count } = await db().invitation.deleteMany({ where: { id: invitationId, companyId } });
    if (count === 0) throw new NotFound();
    await recordActivity(owner.id, "company.invitation_cancelled", companyId, { invitationId });
  });
}

export async function forgetInvitations(email: string): Promise<void> {
  await db().invitation.deleteMany({ where: { email } });
}

export async function purgeInvitations(now: Date): Promise<void> {
  await db().invitation.deleteMany({
    where: { expiresAt: olderThan(now, retention.expiredInvitationDays * day) },
  });
}
