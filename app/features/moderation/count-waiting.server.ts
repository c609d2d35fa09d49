import { db, type Prisma } from "~/platform/db.server";
import type { Waiting } from "./waiting";

export const awaitingReview = {
  review: "pending",
  deletedAt: null,
} satisfies Prisma.CompanyWhereInput;

export const flagged = { flag: { not: null }, deletedAt: null } satisfies Prisma.CompanyWhereInput;

/** An expired message, such as an old sign-in link, is past helping. */
export function failedMail(now: Date): Prisma.OutboxMailWhereInput {
  return { failedAt: { not: null }, OR: [{ expiresAt: null }, { expiresAt: { gt: now } }] };
}

export async function countWaiting(now: Date): Promise<Waiting> {
  const [companies, flags, claims, reports, mail] = await Promise.all([
    db().company.count({ where: awaitingReview }),
    db().company.count({ where: flagged }),
    db().claim.count({ where: { status: "pending" } }),
    db().report.count({ where: { resolvedAt: null } }),
    db().outboxMail.count({ where: failedMail(now) }),
  ]);
  return { companies, flags, claims, reports, mail };
}
