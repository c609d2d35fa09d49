import { db, Prisma } from "~/platform/db.server";

const londonDaySql = (column: string): Prisma.Sql =>
  Prisma.raw(`(${column} AT TIME ZONE 'Europe/London')::date`);

/** Where a job counts as being. One with no place of its own is in its company's town. */
export const jobTownSql = Prisma.sql`coalesce(CASE WHEN NOT jobs.follows_company THEN jobs.location END, companies.town, jobs.location, '')`;

/** What these applications add to the funder's report, in the columns of `daily_totals`. */
export function funderFactsSql(where: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT day, measure, ${jobTownSql} AS town, coalesce(companies.sector, '') AS sector,
      coalesce(jobs.job_type, 'Enquiry') AS job_type, applications.age_band <> 'adult' AS young, count(*)::int AS count
    FROM applications JOIN companies ON companies.id = applications.company_id
      LEFT JOIN jobs ON jobs.id = applications.job_id,
      LATERAL (
        SELECT 'applications' AS measure, ${londonDaySql("applied_at")} AS day
        UNION ALL SELECT 'hires', ${londonDaySql(`coalesce(
          (SELECT max(created_at) FROM status_changes WHERE application_id = applications.id AND status = 'hired'), applied_at
        )`)} WHERE applications.status = 'hired'
          AND NOT EXISTS (SELECT FROM placements WHERE application_id = applications.id AND state = 'cancelled')
        UNION ALL SELECT 'placements', ends_on FROM placements WHERE application_id = applications.id AND state = 'completed'
      ) AS facts
    WHERE ${where} GROUP BY 1, 2, 3, 4, 5, 6`;
}

/** Call it as they are deleted, while they are locked. */
export async function keepFunderFacts(ids: string[]): Promise<void> {
  await db().$executeRaw`
    INSERT INTO daily_totals (day, measure, town, sector, job_type, young, count)
    ${funderFactsSql(Prisma.sql`applications.id = ANY(${ids})`)} ORDER BY 1, 2, 3, 4, 5, 6
    ON CONFLICT (day, measure, town, sector, job_type, young) DO UPDATE SET count = daily_totals.count + excluded.count`;
  await db().$executeRaw`
    INSERT INTO reached_days (account_id, day, age_band)
    SELECT applicant_id, ${londonDaySql("applied_at")}, min(age_band) FROM applications WHERE id = ANY(${ids})
    GROUP BY 1, 2 ORDER BY 1, 2
    ON CONFLICT (account_id, day) DO UPDATE SET as_guardian = false`;
  // Otherwise a parent would look like somebody who had signed up to find work.
  await db().$executeRaw`
    INSERT INTO reached_days (account_id, day, age_band, as_guardian)
    SELECT accounts.id, ${londonDaySql("applied_at")}, accounts.age_band, true
    FROM applications JOIN accounts ON accounts.email = guardian_email
    WHERE applications.id = ANY(${ids}) AND accounts.age_band = 'adult' ORDER BY 1, 2
    ON CONFLICT DO NOTHING`;
}
