import { nameOrAddress, personFields } from "~/features/accounts/account";
import { isStillLetIn, schoolOf, staffFields } from "~/features/accounts/staff";
import type { StaffRole } from "~/generated/prisma/enums";
import { db, type Prisma } from "~/platform/db.server";

export interface Colleague {
  /** The account's. */
  id: string;
  name: string;
  email: string;
  role: StaffRole;
  /** Their account has moved to another address, or is suspended, so they cannot get in. */
  hasLapsed: boolean;
}

/** Selects a school's staff for `toColleague`. The lead comes first. */
export const colleagues = {
  orderBy: [{ role: "asc" }, { createdAt: "asc" }],
  select: {
    role: true,
    name: true,
    email: true,
    account: { select: { ...personFields, ageBand: true, suspendedAt: true } },
  },
} satisfies Prisma.StaffMemberFindManyArgs;

export function toColleague(row: Prisma.StaffMemberGetPayload<typeof colleagues>): Colleague {
  const { role, name, email, account } = row;
  return {
    id: account.id,
    name: name ?? nameOrAddress(account),
    email,
    role,
    hasLapsed: !isStillLetIn(email, account),
  };
}

export async function listStaffWithLapsed(schoolId: string): Promise<Colleague[]> {
  return (await db().staffMember.findMany({ where: { schoolId }, ...colleagues })).map(toColleague);
}

/** Those who can get in, and so may be written to about pupils. The lead comes first. */
export async function listStaff(schoolId: string): Promise<Colleague[]> {
  return (await listStaffWithLapsed(schoolId)).filter(({ hasLapsed }) => !hasLapsed);
}

export async function findColleague(schoolId: string, id: string): Promise<Colleague | undefined> {
  const staff = await listStaffWithLapsed(schoolId);
  return staff.find((each) => each.id === id && each.role === "colleague");
}

/** Those of these addresses that are on the staff of an approved school, in lower case. */
export async function findApprovedTeachers(
  addresses: string[],
): Promise<{ email: string; schoolId: string }[]> {
  if (addresses.length === 0) return [];
  const accounts = await db().account.findMany({
    where: { email: { in: addresses } },
    select: staffFields,
  });
  return accounts.flatMap((account) => {
    const school = schoolOf(account);
    return school ? { email: account.email.toLowerCase(), schoolId: school.id } : [];
  });
}

export type StaffRequest = Pick<Colleague, "id" | "name" | "email">;

export async function listStaffRequests(schoolId: string): Promise<StaffRequest[]> {
  const requests = await db().staffRequest.findMany({
    where: { schoolId, account: { suspendedAt: null } },
    orderBy: { createdAt: "asc" },
    select: { account: { select: personFields } },
  });
  return requests.map(({ account }) => ({
    id: account.id,
    name: nameOrAddress(account),
    email: account.email,
  }));
}
