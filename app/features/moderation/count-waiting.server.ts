import { awaitingReview, flagged } from "~/features/companies/console/company-list.server";
import { failedMail } from "~/features/notifications/outbox/mail-list.server";
import { db } from "~/platform/db.server";
import type { Waiting } from "./waiting";

export async function countWaiting(now: Date): Promise<Waiting> {
  const [companies, flags, [requests], mail] = await Promise.all([
    db().company.count({ where: awaitingReview }),
    db().company.count({ where: flagged }),
    // Every page of the console shows these, so the plain ones share a query.
    db().$queryRaw<[Pick<Waiting, "claims" | "teachers" | "reports">]>`
      SELECT (SELECT count(*)::int FROM claims WHERE status = 'pending') AS claims,
        (SELECT count(*)::int FROM teachers WHERE approved_at IS NULL) AS teachers,
        (SELECT count(*)::int FROM reports WHERE resolved_at IS NULL) AS reports`,
    db().outboxMail.count({ where: failedMail(now) }),
  ]);
  return { companies, flags, ...requests, mail };
}
