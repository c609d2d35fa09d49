import { jobsWithCompaniesSql, matchingJobsSql } from "~/features/jobs/search/job-filters.server";
import { openJobIdsSql } from "~/features/jobs/list-jobs.server";
import { findPlace } from "~/features/places/find-place.server";
import { Prisma } from "~/platform/db.server";
import { fromQuery } from "./alert";

export type Subject = { search: string | null; companyId: string | null };

/** The ids of the open jobs that an alert covers. It can be continued with AND or ORDER BY. */
export async function watchedJobsSql(
  { search: query, companyId }: Subject,
  now: Date,
): Promise<Prisma.Sql> {
  if (query === null) return Prisma.sql`${openJobIdsSql(now)} AND jobs.company_id = ${companyId}`;
  const search = fromQuery(query);
  const origin = search.near ? await findPlace(search.near) : null;
  return Prisma.sql`
    SELECT jobs.id FROM ${jobsWithCompaniesSql} WHERE ${matchingJobsSql(search, origin, now)}`;
}
