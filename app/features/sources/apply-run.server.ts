import { randomBytes } from "node:crypto";
import { recordActivity } from "~/features/activity/record-activity.server";
import { addImportedJobs, updateImportedJobs } from "~/features/jobs/imported-jobs.server";
import { closeImportedJobs } from "~/features/jobs/twins.server";
import { minute } from "~/lib/dates";
import { found } from "~/lib/errors";
import { db, lockByName, transaction } from "~/platform/db.server";
import { keyOf, makePages } from "./employers.server";
import {
  countOutcomes,
  planRun,
  type Change,
  type RunPlan,
  type SourceBasics,
} from "./plan-run.server";
import { describeCounts, type Counts, type PreviewRow, type Reading } from "./source";

/** Prisma holds up the site for a millisecond or two over each row that it writes. */
const batchSize = 25;
export const runTimeout = 10 * minute;

/** What to do with jobs that the source no longer has. "if-plausible" is for a run that nobody is watching. */
export type Closing = "all" | "if-plausible" | "none";

export interface RunResult {
  rows: PreviewRow[];
  counts: Counts;
  /** Why jobs that had vanished were left open, and how many. */
  doubt?: { reason: string; heldOpen: number };
}

function doubtAbout(
  { rows, vanished, wereOpen }: RunPlan,
  { partial, unwanted = [] }: Reading,
): string | undefined {
  if (partial) return partial;
  const wrong = rows.filter(({ outcome }) => outcome === "wrong");
  if (wrong.length > rows.length / 2)
    return `Most of its jobs cannot be read. The first: ${wrong[0]?.details}`;
  if (vanished.length > 0 && rows.length + unwanted.length === 0) return "It is suddenly empty.";
  if (vanished.length >= 10 && vanished.length > wereOpen / 2)
    return `${vanished.length} of its ${wereOpen} jobs have vanished at once.`;
  return undefined;
}

export async function closeAdverts(jobIds: string[], now: Date): Promise<void> {
  await db().sourcedAdvert.updateMany({
    where: { jobId: { in: jobIds } },
    data: { closedByRun: true },
  });
  await closeImportedJobs(jobIds, now);
}

async function saveChanges(source: SourceBasics, changes: Change[], now: Date): Promise<void> {
  const made = await makePages(
    source,
    changes.flatMap(({ companyId, employer }) => (companyId ? [] : [employer])),
  );
  for (let start = 0; start < changes.length; start += batchSize) {
    const batch = changes.slice(start, start + batchSize).map((change) => {
      const companyId = change.companyId ?? found(made.get(keyOf(change.employer)));
      return {
        change,
        job: {
          id: change.jobId ?? randomBytes(12).toString("hex"),
          companyId,
          sourceName: source.name,
          advert: change.advert,
        },
      };
    });
    const [added, updated] = [
      batch.filter(({ change }) => !change.jobId),
      batch.filter(({ change }) => change.jobId),
    ];
    await addImportedJobs(
      added.map(({ job, change }) => ({ ...job, postedAt: change.postedAt })),
      now,
    );
    await db().sourcedAdvert.createMany({
      data: added.map(({ job, change: { reference, fingerprint } }) => ({
        sourceId: source.id,
        reference,
        fingerprint,
        jobId: job.id,
      })),
    });
    await updateImportedJobs(
      updated.map(({ job }) => job),
      now,
    );
    for (const { job, change } of updated) {
      await db().sourcedAdvert.updateMany({
        where: { jobId: job.id },
        data: { fingerprint: change.fingerprint, closedByRun: false },
      });
    }
  }
}

/** Makes the site match what a source says, in one step. Doing it again changes nothing. */
export function applyRun(
  actorId: string | null,
  source: SourceBasics,
  reading: Reading,
  closing: Closing,
  now: Date,
): Promise<RunResult> {
  return transaction(async () => {
    // One lock for all sources, so that two cannot both add one job or one employer.
    await lockByName("sources");
    const plan = await planRun(source, reading, now);
    const reason =
      closing === "if-plausible"
        ? doubtAbout(plan, reading)
        : closing === "all"
          ? reading.partial
          : undefined;
    const closed = [...plan.toClose, ...(closing === "none" || reason ? [] : plan.vanished)];
    await saveChanges(source, plan.changes, now);
    await closeAdverts(closed, now);

    const counts = countOutcomes(plan, closed.length);
    const doubt = reason
      ? { reason, heldOpen: reading.partial ? 0 : plan.vanished.length }
      : undefined;
    await db().source.updateMany({
      where: { id: source.id },
      data: {
        lastRunAt: now,
        summary: describeCounts(counts),
        problem: reason ?? null,
        heldOpen: doubt?.heldOpen ?? 0,
        notBefore: null,
        routesSeen: reading.routesSeen,
      },
    });
    if (plan.changes.length + closed.length > 0)
      await recordActivity(actorId, "source.ran", source.id, counts);
    return { rows: plan.rows, counts, doubt };
  }, runTimeout);
}
