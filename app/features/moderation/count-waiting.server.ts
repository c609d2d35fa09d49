import { awaitingReview, flagged } from "~/features/companies/console/company-list.server";
import { failedMail } from "~/features/notifications/outbox/mail-list.server";
import { db } from "~/platform/db.server";
import type { Waiting } from "./waiting";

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
