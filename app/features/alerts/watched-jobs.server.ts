import { jobsWithCompaniesSql, matchingJobsSql } from "~/features/jobs/search/job-filters.server";
import { findPlace } from "~/features/places/find-place.server";
import { Prisma } from "~/platform/db.server";
import { fromQuery } from "./alert";

export type Subject = { search: string | null; companyId: string | null };

/** The ids of the open jobs that an alert covers. It can be continued with AND or ORDER BY. */
export async function watchedJobsSql(
  { search: query, companyId }: Subject,
  now: Date,
): Promise<Prisma.Sql> {
  const search = fromQuery(query ?? "");
  const ofCompany = companyId ? Prisma.sql`jobs.company_id = ${companyId}` : Prisma.sql`true`;
  const origin = search.near ? await findPlace(search.near) : null;
  return Prisma.sql`
    SELECT jobs.id FROM ${jobsWithCompaniesSql} WHERE ${matchingJobsSql(search, origin, now)} AND ${ofCompany}`;
}
