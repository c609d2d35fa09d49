import { jobsWithCompaniesSql } from "~/features/jobs/search/job-filters.server";
import { openJobSql } from "~/features/jobs/visibility.server";
import { publicStory } from "~/features/stories/visibility.server";
import type { Alert } from "~/generated/prisma/client";
import { db } from "~/platform/db.server";

/** Of each kind, in one email. The rest wait for the next. */
export const mostListed = 40;

type DueAlert = Pick<Alert, "id" | "accountId" | "companyId">;

export interface NewJob {
  id: string;
  title: string;
  company: string;
  location: string;
  salary: string | null;
  deadline: string | null;
}

export interface News {
  jobs: NewJob[];
  stories: { slug: string; title: string }[];
  moreWaiting: boolean;
}

/**
 * What this person has not yet been told, which is now recorded as told. Call it in the mail's
 * transaction. Only rows that it really inserts are returned, so a rival transaction gets none of them.
 */
export async function takeNews(alert: DueAlert, jobIds: string[], now: Date): Promise<News> {
  const old = await findOldNews(alert);
  const jobs = jobIds.filter((id) => !old.has(id));
  const stories = (await untoldStories(alert, now)).filter(({ id }) => !old.has(id));
  return {
    jobs: await takeJobs(alert.accountId, jobs.slice(0, mostListed), now),
    stories: await takeStories(alert.accountId, stories.slice(0, mostListed)),
    moreWaiting: Math.max(jobs.length, stories.length) > mostListed,
  };
}

/** The ids of what they already know of, or do not want. */
async function findOldNews({ id, accountId }: DueAlert): Promise<Set<string>> {
  // As JSON, which is read many times faster than an array.
  const [{ ids }] = await db().$queryRaw<[{ ids: string[] }]>`
    SELECT to_json((SELECT known_ids FROM alerts WHERE id = ${id}) || ARRAY(
      SELECT job_id FROM alerted_jobs WHERE account_id = ${accountId}
      UNION ALL SELECT job_id FROM applications WHERE applicant_id = ${accountId}
      UNION ALL SELECT jobs.id FROM blocks JOIN jobs USING (company_id) WHERE account_id = ${accountId}
    )) AS ids`;
  return new Set(ids);
}

/** Leaves out any that has closed or been hidden since its id was found. */
async function takeJobs(accountId: string, ids: string[], now: Date): Promise<NewJob[]> {
  if (ids.length === 0) return [];
  const [{ jobs }] = await db().$queryRaw<[{ jobs: NewJob[] }]>`
    WITH listed AS (
      SELECT jobs.id, jobs.title, companies.name AS company, jobs.location, jobs.salary, jobs.deadline
      FROM ${jobsWithCompaniesSql} WHERE jobs.id = ANY (${ids}::text[]) AND ${openJobSql(now)}
    ), taken AS (
      INSERT INTO alerted_jobs (account_id, job_id) SELECT ${accountId}, id FROM listed ORDER BY id
      ON CONFLICT DO NOTHING RETURNING job_id
    )
    SELECT coalesce(json_agg(listed ORDER BY array_position(${ids}::text[], id)), '[]') AS jobs
    FROM listed WHERE id IN (TABLE taken)`;
  return jobs;
}

type Story = News["stories"][number] & { id: string };

async function untoldStories({ accountId, companyId }: DueAlert, now: Date): Promise<Story[]> {
  if (!companyId) return [];
  return db().story.findMany({
    where: {
      AND: [publicStory(now), { company: { id: companyId, blocks: { none: { accountId } } } }],
      alerted: { none: { accountId } },
    },
    orderBy: [{ publishedAt: "asc" }, { id: "asc" }],
    select: { id: true, slug: true, title: true },
  });
}

async function takeStories(accountId: string, stories: Story[]): Promise<Story[]> {
  if (stories.length === 0) return [];
  const taken = await db().alertedStory.createManyAndReturn({
    data: stories.map(({ id }) => ({ accountId, storyId: id })),
    skipDuplicates: true,
    select: { storyId: true },
  });
  return stories.filter(({ id }) => taken.some(({ storyId }) => storyId === id));
}
