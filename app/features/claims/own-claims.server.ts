import type { Actor } from "~/features/accounts/account";
import { type Page, paged } from "~/lib/paging";
import { db, type Prisma } from "~/platform/db.server";

const pageSize = 20;

const ownFields = {
  id: true,
  email: true,
  status: true,
  emailConfirmedAt: true,
  reason: true,
  createdAt: true,
  company: { select: { name: true, slug: true } },
} satisfies Prisma.ClaimSelect;

/** A claim as its claimant sees it. */
export type OwnClaim = Prisma.ClaimGetPayload<{ select: typeof ownFields }>;

export function countOwnClaims(actor: Actor): Promise<number> {
  return db().claim.count({ where: { claimantId: actor.id } });
}

export function listOwnClaims(actor: Actor, page: number): Promise<Page<OwnClaim>> {
  return paged(page, pageSize, countOwnClaims(actor), (range) =>
    db().claim.findMany({
      where: { claimantId: actor.id },
      select: ownFields,
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      ...range,
    }),
  );
}

export function findOwnClaim(actor: Actor, id: string): Promise<OwnClaim | null> {
  return db().claim.findUnique({ where: { id, claimantId: actor.id }, select: ownFields });
}

/** Their pending claim to this company or, if none is named, their latest to any. */
export function findPendingClaim(actor: Actor, companyId?: string): Promise<OwnClaim | null> {
  return db().claim.findFirst({
    where: { claimantId: actor.id, companyId, status: "pending" },
    select: ownFields,
    orderBy: { createdAt: "desc" },
  });
}
