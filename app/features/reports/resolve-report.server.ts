import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { Conflict, found } from "~/lib/errors";
import { retention } from "~/lib/retention";
import { monthsOld } from "~/platform/cut-offs.server";
import { db, transaction } from "~/platform/db.server";
import type { OutcomeInput } from "./report-forms";
import { findReport } from "./review-reports.server";

/** Records what an admin did about a report, which takes it off the queue. */
export function resolveReport(
  adminId: string,
  id: string,
  { outcome, note }: OutcomeInput,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    found(await findReport(id));
    const { count } = await db().report.updateMany({
      where: { id, resolvedAt: null },
      data: { outcome, outcomeNote: note, resolvedAt: now },
    });
    if (count === 0) {
      throw new Conflict("Another admin has already dealt with this report.");
    }
    await recordActivity(adminId, "report.resolved", id, { outcome });
  });
}

/** A report keeps what was reported and who wrote it, but not a reporter who has left. */
export async function forgetReporter({ id, email }: Pick<Actor, "id" | "email">): Promise<void> {
  await db().report.updateMany({
    where: { OR: [{ reporterId: id }, { reporterEmail: email }] },
    data: { reporterId: null, reporterEmail: null },
  });
}

/** A report that nobody has dealt with is never deleted. */
export async function purgeReports(now: Date): Promise<void> {
  await db().report.deleteMany({ where: { resolvedAt: monthsOld(now, retention.reportMonths) } });
}
