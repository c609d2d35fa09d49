import { recordActivity } from "~/features/activity/record-activity.server";
import { found, Refusal } from "~/lib/errors";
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
      throw new Refusal("Another admin has already dealt with this report.", { status: 409 });
    }
    await recordActivity(adminId, "report.resolved", id, { outcome });
  });
}
