import { tz } from "@date-fns/tz";
import { subMonths } from "date-fns/subMonths";
import { recordActivity } from "~/features/activity/record-activity.server";
import { deleteApplications } from "~/features/applications/delete-applications.server";
import { removeUnusedFiles } from "~/features/files/remove-files.server";
import { day, hour } from "~/lib/dates";
import { retention } from "~/lib/retention";
import { db, transaction } from "~/platform/db.server";

const batchSize = 200;

function olderThan(now: Date, milliseconds: number): { lte: Date } {
  return { lte: new Date(now.getTime() - milliseconds) };
}

function monthsOld(now: Date, months: number): { lte: Date } {
  return { lte: new Date(subMonths(now, months, { in: tz("Europe/London") })) };
}

/** Works in batches, so that a long backlog never holds one transaction open. */
export async function purgeApplications(now: Date): Promise<void> {
  const old = monthsOld(now, retention.applicationMonths);
  const stale = { updatedAt: old, messages: { every: { createdAt: old } } };
  for (;;) {
    const batch = await db().application.findMany({
      where: stale,
      take: batchSize,
      select: { id: true },
    });
    if (batch.length === 0) return;
    await transaction(async () => {
      const count = await deleteApplications({ id: { in: batch.map(({ id }) => id) }, ...stale });
      await recordActivity(null, "retention.purged", "applications", { count });
    });
  }
}

export async function purgeDrafts(now: Date): Promise<void> {
  const { lte: before } = olderThan(now, retention.applicationDraftDays * day);
  await transaction(async () => {
    const gone = await db().$queryRaw<{ cv_id: string | null }[]>`
      DELETE FROM application_drafts WHERE updated_at <= ${before} RETURNING cv_id`;
    await removeUnusedFiles(gone.map((draft) => draft.cv_id));
  });
}

/** Sessions, links and forms that are of no more use. None of them works once it has expired. */
export async function sweepExpired(now: Date): Promise<void> {
  const expired = { where: { expiresAt: { lte: now } } };
  await db().session.deleteMany(expired);
  await db().emailChange.deleteMany(expired);
  await db().heldForm.deleteMany(expired);
  await db().signInRequest.deleteMany({
    where: { createdAt: olderThan(now, retention.signInRequestDays * day) },
  });
  await db().submission.deleteMany({
    where: { createdAt: olderThan(now, retention.submissionHours * hour) },
  });
  await db().invitation.deleteMany({
    where: { expiresAt: olderThan(now, retention.expiredInvitationDays * day) },
  });
}

/** A report that nobody has dealt with is never deleted. */
export async function sweepLogs(now: Date): Promise<void> {
  await db().activity.deleteMany({
    where: { createdAt: monthsOld(now, retention.activityMonths) },
  });
  await db().report.deleteMany({ where: { resolvedAt: monthsOld(now, retention.reportMonths) } });
}
