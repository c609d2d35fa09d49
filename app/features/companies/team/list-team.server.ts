import { nameOrAddress, personFields } from "~/features/accounts/account";
import type { MemberRole } from "~/generated/prisma/enums";
import { db, type Prisma } from "~/platform/db.server";

export interface TeamMember {
  /** The account's. */
  id: string;
  name: string;
  email: string;
  role: MemberRole;
}

async function findMembers(where: Prisma.MembershipWhereInput): Promise<TeamMember[]> {
  const members = await db().membership.findMany({
    where,
    select: { role: true, account: { select: personFields } },
    orderBy: [{ role: "asc" }, { createdAt: "asc" }],
  });
  return members.map(({ role, account }) => {
    const { id, email } = account;
    return { id, email, role, name: nameOrAddress(account) };
  });
}

/** The owner comes first. */
export function listTeam(companyId: string): Promise<TeamMember[]> {
  return findMembers({ companyId });
}

export async function findColleague(
  companyId: string,
  accountId: string,
): Promise<TeamMember | undefined> {
  return (await findMembers({ companyId, accountId, role: "colleague" }))[0];
}
