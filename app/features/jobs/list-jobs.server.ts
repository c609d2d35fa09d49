import { db, Prisma } from "~/platform/db.server";
import { jobsWithCompaniesSql } from "./search/job-filters.server";
import type { JobSummary } from "./job-summary";
import { type JobSummaryRow, jobSummariesSql, toJobSummary } from "./job-summary.server";
import { openJobSql } from "./visibility.server";

const newestFirstSql = Prisma.sql`jobs.published_at DESC, jobs.id`;

/** The cards for the ids that a query selects, in its order. */
export async function listJobs(ids: Prisma.Sql): Promise<JobSummary[]> {
  const [{ jobs }] = await db().$queryRaw<[{ jobs: JobSummaryRow[] }]>`
    SELECT ${jobSummariesSql(ids)} AS jobs`;
  return jobs.map(toJobSummary);
}

export function listJobsWithIds(ids: string[]): Promise<JobSummary[]> {
  return listJobs(Prisma.sql`SELECT unnest(${ids}::text[])`);
}

/** A query that can be continued with AND or ORDER BY. */
export function openJobIdsSql(now: Date): Prisma.Sql {
  return Prisma.sql`SELECT jobs.id FROM ${jobsWithCompaniesSql} WHERE ${openJobSql(now)}`;
}

export function listLatestJobs(limit: number, now: Date): Promise<JobSummary[]> {
  return listJobs(Prisma.sql`${openJobIdsSql(now)} ORDER BY ${newestFirstSql} LIMIT ${limit}`);
}

/** A company's open jobs, newest first. */
export function listCompanyJobs(companyId: string, now: Date): Promise<JobSummary[]> {
  return listJobs(
    Prisma.sql`${openJobIdsSql(now)} AND jobs.company_id = ${companyId} ORDER BY ${newestFirstSql}`,
  );
}
