import type { AccountType, Actor } from "~/features/accounts/account";
import { changeAccount, createAccount } from "~/features/accounts/change-account.server";
import { changeAgeBand } from "~/features/accounts/change-age-band.server";
import { recordActivity } from "~/features/activity/record-activity.server";
import { lockProfile } from "~/features/companies/profile/find-profile.server";
import { addMember } from "~/features/companies/team/join-team.server";
import { unowned } from "~/features/companies/team/ownership.server";
import { publicCompany } from "~/features/companies/visibility.server";
import { retention } from "~/lib/retention";
import { day } from "~/lib/dates";
import { Conflict, found, UserError } from "~/lib/errors";
import { href, type Href } from "~/lib/href";
import { db, lockByName, lockRow, transaction, type Prisma } from "~/platform/db.server";
import { hashToken, randomToken } from "~/platform/tokens.server";
import { claimObstacleMessages, obstacleToClaiming } from "../claim";
import { closeOpenClaims } from "../decide-claim.server";

/** Any earlier link for this company stops working. */
export async function issueOwnerInvitation(
  companyId: string,
  email: string,
  now: Date,
): Promise<Href> {
  const token = randomToken();
  const data = {
    email,
    tokenHash: hashToken(token),
    expiresAt: new Date(+now + retention.ownerInvitationDays * day),
  };
  await db().ownerInvitation.upsert({
    where: { companyId },
    create: { companyId, ...data },
    update: data,
  });
  return href("/welcome/:token", token);
}

/** For each address, in lower case, the company that it is on the team of or is invited to own. */
export async function findAddressesInUse(
  emails: string[],
  now: Date,
): Promise<Map<string, { id: string; name: string }>> {
  const uses = await db().$queryRaw<{ email: string; id: string; name: string }[]>`
    SELECT lower(uses.email::text) AS email, id, name FROM (
      SELECT email, company_id, false AS joined FROM owner_invitations WHERE expires_at > ${now}
      UNION ALL SELECT email, company_id, true FROM memberships JOIN accounts ON accounts.id = account_id
    ) AS uses JOIN companies ON companies.id = company_id
    WHERE lower(uses.email::text) = ANY(${emails.map((email) => email.toLowerCase())})
      AND (joined OR is_public)
    ORDER BY joined`;
  return new Map(uses.map(({ email, ...company }) => [email, company]));
}

export interface OwnerInvitation {
  email: string;
  company: { id: string; name: string; slug: string };
  account: { id: string; firstName: string; accountType: AccountType } | null;
  /** Why that address cannot have the page. */
  obstacle: string | null;
}

/** Looking changes nothing, since mail scanners look too. */
export async function findOwnerInvitation(
  token: string,
  viewer: Actor | null,
  now: Date,
): Promise<OwnerInvitation | null> {
  const invitation = await db().ownerInvitation.findUnique({
    where: {
      tokenHash: hashToken(token),
      expiresAt: { gt: now },
      company: { ...publicCompany, ...unowned },
    },
    select: { email: true, company: { select: { id: true, name: true, slug: true } } },
  });
  if (!invitation) return null;
  const held = await db().account.findUnique({
    where: { email: invitation.email },
    include: { membership: { select: { company: { select: { name: true } } } } },
  });
  if (!held) return { ...invitation, account: null, obstacle: null };
  const { id, firstName, accountType } = held;
  const claimObstacle = obstacleToClaiming(
    { ...held, ageBand: held.ageBand ?? "adult" },
    { claimed: false },
  );
  const obstacle = held.suspendedAt
    ? "The account with this address is suspended."
    : // A link that lasts a fortnight must not be a way into the console.
      held.isAdmin && viewer?.id !== id
      ? "This address is an admin's. Sign in first, then open the link again."
      : held.membership
        ? `This address already looks after ${held.membership.company.name}, and an address can have only one company.`
        : claimObstacle && claimObstacleMessages[claimObstacle];
  return { ...invitation, account: { id, firstName, accountType }, obstacle };
}

/** Makes the invited address the owner, with a new account if need be. Gives that address. */
export function acceptOwnerInvitation(
  token: string,
  viewer: Actor | null,
  name: { firstName: string | null; lastName: string | null },
  now: Date,
): Promise<string> {
  return transaction(async () => {
    const seen = found(await findOwnerInvitation(token, viewer, now));
    await lockByName("claim-approvals");
    await lockByName(`account:${seen.email}`);
    if (seen.account) await lockRow("accounts", seen.account.id);
    await lockProfile(seen.company.id);
    const { email, company, account, obstacle } = found(
      await findOwnerInvitation(token, viewer, now),
    );
    if (obstacle) throw new Conflict(obstacle);

    const id = account?.id ?? (await createAccount("self", { email, accountType: "business" }));
    if (!account?.firstName) {
      const { firstName, lastName } = name;
      if (!firstName || !lastName)
        throw new UserError("Enter your first name and last name.", {
          field: firstName ? "lastName" : "firstName",
        });
      await changeAccount(id, { firstName, lastName });
    }
    await changeAgeBand(id, "adult", now);
    await addMember(company.id, id, "owner");
    await recordActivity(id, "company.welcome_accepted", company.id);
    await closeOpenClaims(id, company.id, id, now);
    return email;
  });
}

export async function forgetOwnerInvitations(
  where: Prisma.OwnerInvitationWhereInput,
): Promise<void> {
  await db().ownerInvitation.deleteMany({ where });
}
