import type { AgeBand } from "~/features/accounts/account";
import { anyWordSql, rankSql } from "~/features/search/text-search.server";
import { Prisma } from "~/platform/db.server";
import { jobsWithCompaniesSql, jobVectorSql } from "./job-filters.server";
import type { JobSummary } from "./job-summary";
import { listJobs, newestFirstSql, openJobIdsSql } from "./list-jobs.server";

interface ComparedJob {
  id: string;
  title: string;
  jobType: string;
  location: string;
  requiredSkills: string[];
  company: { sector: string | null };
}

const shown = 3;

/** Only the newest of each kind are scored, so a job's page stays quick as the site grows. */
const candidatesOfEachKind = 30;

/**
 * Open jobs that share a word of the title, the sector or the type, most alike first.
 * Given an age band, they are jobs that it may apply for, even if none is alike.
 */
export function listSimilarJobs(
  job: ComparedJob,
  now: Date,
  ageBand: AgeBand | null = null,
): Promise<JobSummary[]> {
  const sameWord = Prisma.sql`${jobVectorSql} @@ ${anyWordSql(job.title)}`;
  const sameSector = Prisma.sql`companies.sector = ${job.company.sector}`;
  const sameType = Prisma.sql`jobs.job_type = ${job.jobType}`;
  const oldEnough = ageBand
    ? Prisma.sql`jobs.youngest_age_band <= ${ageBand}::"AgeBand"`
    : Prisma.sql`true`;

  const kinds = [sameWord, Prisma.sql`(${sameSector} OR ${sameType} OR ${ageBand !== null})`];
  const candidates = kinds.map(
    (kind) => Prisma.sql`(
      ${openJobIdsSql(now)} AND jobs.id <> ${job.id} AND ${oldEnough} AND ${kind}
      ORDER BY ${newestFirstSql} LIMIT ${candidatesOfEachKind}
    )`,
  );

  return listJobs(Prisma.sql`
    SELECT jobs.id FROM ${jobsWithCompaniesSql}
    WHERE jobs.id = ANY (ARRAY(${Prisma.join(candidates, " UNION ALL ")}))
    ORDER BY 20 * coalesce(${rankSql(jobVectorSql, job.title)}, 0)
        + 3 * (jobs.required_skills && ${job.requiredSkills}::text[])::int
        + 2 * (${sameSector} IS TRUE)::int
        + 2 * (${sameType})::int
        + (jobs.location = ${job.location})::int DESC,
      ${newestFirstSql}
    LIMIT ${shown}`);
}
