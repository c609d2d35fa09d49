import type { AgeBand } from "~/features/accounts/account";
import { listJobsWithIds, type JobSummary } from "~/features/jobs/list-jobs.server";
import { publicStory } from "~/features/stories/visibility.server";
import { db } from "~/platform/db.server";
import { watchedJobsSql, type Pinned, type Subject } from "./watched-jobs.server";

/** Of each kind, in one email. The rest wait for the next. */
export const mostListed = 40;

interface DueAlert extends Subject, Pinned {
  accountId: string;
  knownIds: string[];
  account: { ageBand: AgeBand | null };
}

export interface News {
  jobs: JobSummary[];
  stories: { slug: string; title: string }[];
  moreWaiting: boolean;
}

/**
 * What this person has not yet been told, which is now recorded as told. Call it in the mail's
 * transaction. Only rows that it really inserts are returned, so a rival transaction gets none of them.
 */
export async function takeNews(alert: DueAlert, now: Date): Promise<News> {
  const { accountId } = alert;
  const jobs = await untoldJobs(alert, now);
  const stories = await untoldStories(alert, now);

  const takenJobs = await db().alertedJob.createManyAndReturn({
    data: jobs.slice(0, mostListed).map(({ id }) => ({ accountId, jobId: id })),
    skipDuplicates: true,
    select: { jobId: true },
  });
  const takenStories = await db().alertedStory.createManyAndReturn({
    data: stories.slice(0, mostListed).map(({ id }) => ({ accountId, storyId: id })),
    skipDuplicates: true,
    select: { storyId: true },
  });
  return {
    jobs: jobs.filter(({ id }) => takenJobs.some(({ jobId }) => jobId === id)),
    stories: stories.filter(({ id }) => takenStories.some(({ storyId }) => storyId === id)),
    moreWaiting: Math.max(jobs.length, stories.length) > mostListed,
  };
}

/** Closing soonest first, so that any which must wait are those that can. */
async function untoldJobs(alert: DueAlert, now: Date): Promise<JobSummary[]> {
  const { accountId, knownIds, account } = alert;
  const untold = await db().$queryRaw<{ id: string }[]>`
    ${await watchedJobsSql(alert, now)}
    AND jobs.id <> ALL (${knownIds}::text[])
    AND jobs.youngest_age_band <= ${account.ageBand ?? "adult"}::"AgeBand"
    AND jobs.company_id NOT IN (SELECT company_id FROM blocks WHERE account_id = ${accountId})
    AND NOT EXISTS (SELECT FROM alerted_jobs WHERE account_id = ${accountId} AND job_id = jobs.id)
    AND NOT EXISTS (SELECT FROM applications WHERE applicant_id = ${accountId} AND job_id = jobs.id)
    ORDER BY jobs.deadline, jobs.published_at, jobs.id
    LIMIT ${mostListed + 1}`;
  return listJobsWithIds(untold.map(({ id }) => id));
}

async function untoldStories(
  { accountId, companyId, knownIds }: DueAlert,
  now: Date,
): Promise<{ id: string; slug: string; title: string }[]> {
  if (!companyId) return [];
  return db().story.findMany({
    where: {
      AND: [publicStory(now), { company: { id: companyId, blocks: { none: { accountId } } } }],
      id: { notIn: knownIds },
      alerted: { none: { accountId } },
    },
    orderBy: [{ publishedAt: "asc" }, { id: "asc" }],
    take: mostListed + 1,
    select: { id: true, slug: true, title: true },
  });
}
