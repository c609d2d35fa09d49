// A company's team and a school's staff invite colleagues in the same way.
import { sendMail } from "~/features/notifications/send-mail.server";
import type { Invitation } from "~/generated/prisma/client";
import { day } from "~/lib/dates";
import { Conflict, NotFound, UserError } from "~/lib/errors";
import { href } from "~/lib/href";
import { retention } from "~/lib/retention";
import { olderThan } from "~/platform/cut-offs.server";
import { db } from "~/platform/db.server";
import { enforceLimit } from "~/platform/rate-limit.server";
import { hashToken, randomToken } from "~/platform/tokens.server";

const invitationDays = 7;

/** Colleagues and open invitations together. It keeps a team to one page. */
const largestTeam = 50;

/** An invitation goes to any address, with a name that the sender chose. */
const invitationLimit = { name: "invitations", points: 20, seconds: 24 * 60 * 60 };

export type Team = { companyId: string } | { schoolId: string };

export type OpenInvitation = Pick<Invitation, "id" | "email" | "expiresAt">;

interface NewInvitation {
  team: Team;
  /** The addresses of those who are on it now. */
  members: string[];
  senderId: string;
  email: string;
  subject: string;
  text: string;
}

async function checkRoom({ team, members, email }: NewInvitation, now: Date): Promise<void> {
  if (members.some((member) => member.toLowerCase() === email.toLowerCase())) {
    throw new Conflict("That person is on your team already.", { field: "email" });
  }
  const invited = await db().invitation.count({
    where: { ...team, email: { not: email }, expiresAt: { gt: now } },
  });
  if (members.length + invited >= largestTeam) {
    throw new UserError(`A team can have up to ${largestTeam} people. Remove somebody first.`);
  }
  await enforceLimit(
    invitationLimit,
    "companyId" in team ? team.companyId : team.schoolId,
    "That is a lot of invitations for one day. Please send the rest tomorrow.",
  );
}

/**
 * Gives the invitation's id. Inviting an address again replaces its link. The answer is the same whether
 * or not the address has an account, so that nobody can use this to find out which children are here.
 * The caller has locked the team.
 */
export async function sendInvitation(invitation: NewInvitation, now: Date): Promise<string> {
  const { team, senderId, email, subject, text } = invitation;
  await checkRoom(invitation, now);

  const token = randomToken();
  const link = {
    tokenHash: hashToken(token),
    expiresAt: new Date(now.getTime() + invitationDays * day),
  };
  const { id } = await db().invitation.upsert({
    where:
      "companyId" in team
        ? { companyId_email: { ...team, email } }
        : { schoolId_email: { ...team, email } },
    create: { ...link, ...team, email, createdAt: now },
    update: link,
    select: { id: true },
  });
  await sendMail({
    to: email,
    kind: "team-invitation",
    personIds: [senderId],
    subject,
    paragraphs: [`${text} You must be 18 or over.`],
    action: { label: "See the invitation", path: href("/invitation/:token", token) },
    footnote: `The link works for ${invitationDays} days. If you were not expecting it, ignore this email.`,
  });
  return id;
}

export function listInvitations(team: Team, now: Date): Promise<OpenInvitation[]> {
  return db().invitation.findMany({
    where: { ...team, expiresAt: { gt: now } },
    select: { id: true, email: true, expiresAt: true },
    orderBy: { createdAt: "asc" },
  });
}

/** It has either a company or a school. */
export interface FoundInvitation {
  id: string;
  email: string;
  company: { id: string; name: string } | null;
  school: { id: string; name: string } | null;
}

export function findInvitation(token: string, now: Date): Promise<FoundInvitation | null> {
  const named = { select: { id: true, name: true } };
  return db().invitation.findUnique({
    where: {
      tokenHash: hashToken(token),
      expiresAt: { gt: now },
      OR: [{ company: { suspendedAt: null, deletedAt: null } }, { schoolId: { not: null } }],
    },
    select: { id: true, email: true, company: named, school: named },
  });
}

/** Its team cancels it, or the address that was invited spends it. For anybody else it is not there. */
export async function endInvitation(id: string, whose: Team | { email: string }): Promise<void> {
  const { count } = await db().invitation.deleteMany({ where: { id, ...whose } });
  if (count === 0) throw new NotFound();
}

export async function forgetInvitations(
  whose: Team | { email: string; schoolId?: string },
): Promise<void> {
  await db().invitation.deleteMany({ where: whose });
}

export async function purgeInvitations(now: Date): Promise<void> {
  await db().invitation.deleteMany({
    where: { expiresAt: olderThan(now, retention.expiredInvitationDays * day) },
  });
}
