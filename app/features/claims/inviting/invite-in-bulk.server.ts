import { publicCompany } from "~/features/companies/visibility.server";
import { db, type Prisma, lockByName, transaction } from "~/platform/db.server";
import { inviteToClaim } from "./invite-to-claim.server";
import { unowned } from "~/features/companies/team/ownership.server";

/** Few enough to read through first, and for a mail provider to take at once. */
const batchSize = 100;

export interface Invitee {
  id: string;
  name: string;
  email: string;
}

interface Uninvited {
  /** The next batch. */
  next: Invitee[];
  /** How many have an address, the next batch included. */
  reachable: number;
  withoutAddress: number;
}

/** Public pages that nobody owns, is claiming or, by the activity log, has been invited to claim. */
export async function findUninvited(): Promise<Uninvited> {
  const invited = await db().activity.findMany({
    where: { entityType: "company", action: "company.invited_to_claim" },
    select: { entityId: true },
  });
  const uninvited = {
    ...publicCompany,
    ...unowned,
    claims: { none: { status: "pending" } },
    id: { notIn: invited.map(({ entityId }) => entityId) },
  } satisfies Prisma.CompanyWhereInput;
  const where = { ...uninvited, email: { not: null } };

  const [companies, reachable, withoutAddress] = await Promise.all([
    db().company.findMany({
      where,
      select: { id: true, name: true, email: true },
      orderBy: [{ name: "asc" }, { id: "asc" }],
      take: batchSize,
    }),
    db().company.count({ where }),
    db().company.count({ where: { ...uninvited, email: null } }),
  ]);
  const next = companies.flatMap(({ email, ...company }) => (email ? { ...company, email } : []));
  return { next, reachable, withoutAddress };
}

/** Invites those of the companies that the admin saw which still need it. Gives how many. */
export function inviteInBulk(adminId: string, seenIds: string[], now: Date): Promise<number> {
  return transaction(async () => {
    await lockByName("claim-invitations");
    const due = (await findUninvited()).next.filter(({ id }) => seenIds.includes(id));
    for (const { id, email } of due) await inviteToClaim(adminId, id, email, now);
    return due.length;
  });
}
