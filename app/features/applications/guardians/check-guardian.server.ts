import type { Actor } from "~/features/accounts/account";
import { Conflict, found, UserError } from "~/lib/errors";
import { db, type Prisma } from "~/platform/db.server";
import { aged } from "../access.server";
import { statuses, takesMessages } from "../application";
import { guardianNeeded } from "../application-forms";
import { isAmong, pauseMessage, type Pause } from "./guardian";

export const addressesOfCompany = {
  select: {
    name: true,
    email: true,
    members: { select: { account: { select: { id: true, email: true } } } },
  },
} satisfies Prisma.CompanyDefaultArgs;

interface Addresses {
  name: string;
  /** Its own, and its team's. */
  emails: (string | null)[];
}

export function addressesOf(
  company: Prisma.CompanyGetPayload<typeof addressesOfCompany>,
): Addresses {
  const { name, email, members } = company;
  return { name, emails: [email, ...members.map(({ account }) => account.email)] };
}

/** Those of these addresses whose accounts an admin has suspended. They are told nothing about a child. */
export async function findSuspended(addresses: (string | null | undefined)[]): Promise<string[]> {
  const given = addresses.flatMap((address) => address ?? []);
  if (given.length === 0) return [];
  const accounts = await db().account.findMany({
    where: { email: { in: given }, suspendedAt: { not: null } },
    select: { email: true },
  });
  return accounts.map(({ email }) => email);
}

/** The adult is there to watch both sides, and so cannot be either of them. */
export function objection(
  email: string,
  applicantEmail: string | null,
  company: Addresses,
  suspended: string[],
): string | undefined {
  if (isAmong(email, suspended)) return "We cannot write to that address. Name another adult.";
  if (isAmong(email, [applicantEmail])) return guardianNeeded;
  if (!isAmong(email, company.emails)) return undefined;
  return `That address belongs to ${company.name}. Name a parent, carer or teacher who is not on its team.`;
}

export async function checkGuardian(
  actor: Actor,
  companyId: string,
  email: string | undefined,
  field = "guardianEmail",
): Promise<string> {
  const company = found(
    await db().company.findUnique({ where: { id: companyId }, ...addressesOfCompany }),
  );
  const problem = email
    ? objection(email, actor.email, addressesOf(company), await findSuspended([email]))
    : guardianNeeded;
  if (email && !problem) return email;
  throw new UserError(problem ?? guardianNeeded, { field });
}

/** Those of these applications that are paused. Ages, addresses and teams all change, so it looks afresh. */
export async function findPauses(where: Prisma.ApplicationWhereInput): Promise<Map<string, Pause>> {
  const guarded = await db().application.findMany({
    where: {
      AND: [where, aged("school")],
      status: { in: statuses.filter(takesMessages) },
    },
    orderBy: { id: "asc" },
    select: {
      id: true,
      guardianEmail: true,
      guardianBouncedAt: true,
      applicant: { select: { email: true } },
      company: addressesOfCompany,
    },
  });
  const suspended = await findSuspended(guarded.map(({ guardianEmail }) => guardianEmail));
  const pauses = new Map<string, Pause>();
  for (const { id, guardianEmail, guardianBouncedAt, applicant, company } of guarded) {
    if (!guardianEmail) pauses.set(id, "unnamed");
    else if (guardianBouncedAt) pauses.set(id, "bounced");
    else if (objection(guardianEmail, applicant.email, addressesOf(company), suspended))
      pauses.set(id, "unsuitable");
  }
  return pauses;
}

export async function findPause(id: string): Promise<Pause | null> {
  return (await findPauses({ id })).get(id) ?? null;
}

/** Nobody's own words pass to or from a pupil without a copy. */
export async function refuseIfPaused(id: string, side: "applicant" | "company"): Promise<void> {
  const pause = await findPause(id);
  if (pause) throw new Conflict(pauseMessage(pause, side));
}
