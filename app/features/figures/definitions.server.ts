import { db, Prisma } from "~/platform/db.server";
import type { Counted } from "./in-fives";

// What counts, for the overview and the funder's report alike. Applications, hires and placements
// outlive their rows, so `applications/funder-facts.server.ts` defines those.

const approvedSql = Prisma.sql`companies.review = 'approved' AND companies.suspended_at IS NULL`;

/** A company added. A page that only an advert led to is not one, until its company claims it. */
export const addedCompanySql = Prisma.sql`${approvedSql} AND (
  companies.origin = 'member'
  OR companies.origin = 'source' AND companies.id IN (SELECT company_id FROM memberships WHERE role = 'owner')
)`;

/** A job published, over `jobs` joined to `companies`. It counts at `published_at`. */
export const publishedJobSql = Prisma.sql`${approvedSql}
  AND jobs.state IN ('open', 'closed') AND jobs.suspended_at IS NULL`;

/**
 * People reached, up to a day. Somebody counts when they sign up to find work, and again if they apply a
 * year or more after they last counted. A year therefore has nobody twice, and periods add up.
 */
export function listReached(to: string): Promise<Counted<"band">[]> {
  return db().$queryRaw`
    WITH RECURSIVE applied AS (
      SELECT applicant_id AS id, (applied_at AT TIME ZONE 'Europe/London')::date AS day, age_band FROM applications
      UNION ALL SELECT account_id, day, age_band FROM reached_days WHERE NOT as_guardian
    ), helpers AS (
      SELECT account_id AS id FROM school_staff UNION SELECT account_id FROM staff_requests
      UNION SELECT accounts.id FROM accounts JOIN applications ON guardian_email = accounts.email
      UNION SELECT account_id FROM reached_days WHERE as_guardian
    ), visits AS (
      TABLE applied
      UNION ALL SELECT id, (created_at AT TIME ZONE 'Europe/London')::date, age_band FROM accounts
      WHERE account_type = 'personal' AND NOT is_admin AND age_band IS NOT NULL
        AND (age_band <> 'adult' OR NOT EXISTS (SELECT FROM helpers WHERE helpers.id = accounts.id))
    ), counted AS (
      SELECT id, min(day) AS day FROM visits GROUP BY id
      UNION ALL (
        SELECT DISTINCT ON (id) id, visits.day FROM counted JOIN visits USING (id)
        WHERE visits.day >= counted.day + 365 ORDER BY id, visits.day
      )
    )
    SELECT day::text AS "when", band::text, count(*)::int FROM (
      SELECT counted.day, min(age_band) AS band FROM counted JOIN visits USING (id)
      WHERE counted.day <= ${to}::date AND visits.day - counted.day BETWEEN 0 AND 364
      GROUP BY id, counted.day
    ) AS people GROUP BY 1, 2`;
}
