import { Prisma } from "~/platform/db.server";
import { descriptionExcerpt, excerptLength } from "./job-description";
import type { JobSummary } from "./job-summary";

export type JobSummaryRow = Omit<JobSummary, "excerpt" | "miles"> & { description: string };

/** A JSON array of `JobSummaryRow`, in the order of the ids that the given query selects. */
export function jobSummariesSql(ids: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(
    SELECT coalesce(json_agg(summary ORDER BY chosen.position), '[]')
    FROM unnest(ARRAY(${ids})) WITH ORDINALITY AS chosen (id, position)
    JOIN jobs ON jobs.id = chosen.id
    JOIN companies ON companies.id = jobs.company_id
    LEFT JOIN LATERAL (
      SELECT id, width, height FROM files WHERE files.id = companies.logo_id
    ) AS logo ON true,
    LATERAL (SELECT companies.name, companies.slug, companies.sector, logo) AS company,
    LATERAL (
      SELECT jobs.id, jobs.title, jobs.location, jobs.job_type AS "jobType", jobs.salary,
        substr(jobs.description, 1, ${2 * excerptLength}::int) AS description,
        jobs.required_skills AS "requiredSkills", jobs.deadline,
        jobs.published_at AS "publishedAt", jobs.youngest_age_band AS "youngestAgeBand",
        jobs.needs_experience AS "needsExperience", jobs.needs_licence AS "needsLicence",
        jobs.starts_on AS "startsOn", jobs.ends_on AS "endsOn", jobs.places,
        jobs.apply_url IS NOT NULL AS "appliesElsewhere", company
    ) AS summary
  )`;
}

export function toJobSummary({ description, ...row }: JobSummaryRow): JobSummary {
  return { ...row, excerpt: descriptionExcerpt(description), miles: null };
}
