import { unowned } from "~/features/companies/team/ownership.server";
import { publicCompany } from "~/features/companies/visibility.server";
import { day } from "~/lib/dates";
import { retention } from "~/lib/retention";
import { db, lockByName, transaction } from "~/platform/db.server";
import { inviteToClaim } from "./invite-to-claim.server";
import { findAddressesInUse } from "./owner-invitation.server";

/** Few enough to read through first, and for a mail provider to take at once. */
const batchSize = 100;

export interface Invitee {
  id: string;
  name: string;
  email: string;
  /** When it had an invitation that has since run out. */
  invitedAt: Date | null;
}

interface Uninvited {
  /** The next batch. Those that have never been invited come first. */
  next: Invitee[];
  /** How many can be emailed, the next batch included. */
  reachable: number;
  withoutAddress: number;
  /** An account can have only one company, so these need another address. */
  sharing: (Invitee & { sharedWith: string })[];
}

/** Public pages that nobody owns, is claiming, or has an open invitation to. */
export async function findUninvited(now: Date): Promise<Uninvited> {
  const sent = await db().activity.groupBy({
    by: "entityId",
    where: { entityType: "company", action: "company.invited_to_claim" },
    _max: { createdAt: true },
  });
  const invited = new Map(sent.map(({ entityId, _max }) => [entityId, _max.createdAt]));
  const pages = await db().company.findMany({
    where: {
      ...publicCompany,
      ...unowned,
      claims: { none: { status: "pending" } },
      NOT: { ownerInvitation: { expiresAt: { gt: now } } },
    },
    select: { id: true, name: true, email: true, origin: true },
    orderBy: [{ name: "asc" }, { id: "asc" }],
  });
  // An invitation to a page that a source made has no link of its own to expire.
  const lately = +now - retention.ownerInvitationDays * day;
  const due = pages
    .filter(({ id, origin }) => origin !== "source" || Number(invited.get(id) ?? 0) <= lately)
    .map(({ id, name, email }) => ({ id, name, email, invitedAt: invited.get(id) ?? null }))
    .sort((a, b) => Number(a.invitedAt) - Number(b.invitedAt));
  const addressed = due.flatMap(({ email, ...page }) => (email ? { ...page, email } : []));

  const inUse = await findAddressesInUse(
    addressed.map(({ email }) => email),
    now,
  );
  const reachable: Invitee[] = [];
  const sharing: Uninvited["sharing"] = [];
  for (const invitee of addressed) {
    const address = invitee.email.toLowerCase();
    const other = inUse.get(address);
    if (other) {
      sharing.push({ ...invitee, sharedWith: other.name });
    } else {
      reachable.push(invitee);
      inUse.set(address, invitee);
    }
  }
  return {
    next: reachable.slice(0, batchSize),
    reachable: reachable.length,
    withoutAddress: due.length - addressed.length,
    sharing,
  };
}

/** Invites those of the companies that the admin saw which still need it. Gives how many. */
export function inviteInBulk(adminId: string, seenIds: string[], now: Date): Promise<number> {
  return transaction(async () => {
    await lockByName("claim-invitations");
    const due = (await findUninvited(now)).next.filter(({ id }) => seenIds.includes(id));
    for (const { id, email } of due) await inviteToClaim(adminId, id, email, now);
    return due.length;
  });
}
