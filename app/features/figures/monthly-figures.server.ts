import { remember } from "~/platform/remember.server";
import { recordActivity } from "~/features/activity/record-activity.server";
import { type Status, statuses, statusLabels } from "~/features/applications/application";
import type { CsvRow } from "~/platform/formats/csv.server";
import { db, Prisma } from "~/platform/db.server";
import { formatMonth } from "./months";

export interface MonthFigures {
  month: string;
  signUps: number;
  companies: number;
  jobs: number;
  applications: number;
  /** Where the applications sent in this month stand now, or stood when they were deleted. */
  outcomes: Record<Status, number>;
}

/** A range can use an index, and is many times quicker than finding each row's month in London. */
function inMonth(column: string): Prisma.Sql {
  return Prisma.raw(`${column} >= starts AND ${column} < ends`);
}

type Count = { month: string; what: string; count: number };

function countPublished(months: string[]): Promise<Count[]> {
  return db().$queryRaw`
    SELECT wanted AS month, what, count::int
    FROM unnest(${months}::text[]) AS wanted,
      CAST(wanted || '-01' AS timestamp) AS first_day,
      timezone('Europe/London', first_day) AS starts,
      timezone('Europe/London', first_day + interval '1 month') AS ends,
      LATERAL (
        SELECT 'companies' AS what, count(*) FROM companies
          WHERE review = 'approved' AND ${inMonth("created_at")}
        UNION ALL SELECT 'jobs', count(*) FROM jobs
          WHERE company_id IN (SELECT id FROM companies WHERE review = 'approved')
          AND (suspended_at IS NULL OR id IN (SELECT subject_id FROM suspensions))
          AND state IN ('open', 'closed') AND ${inMonth("published_at")}
      ) AS counts`;
}

/** One statement, so an application that is deleted meanwhile is still counted exactly once. */
function sumTallies(): Promise<Count[]> {
  return db().$queryRaw`
    SELECT to_char(month, 'YYYY-MM') AS month, what, sum(count)::int AS count
    FROM (TABLE tallies UNION ALL SELECT month, status::text, count FROM monthly_totals) AS counts
    GROUP BY 1, 2`;
}

export async function monthlyFigures(months: string[]): Promise<MonthFigures[]> {
  const published = remember(`published ${months.join()}`, new Date(), () =>
    countPublished(months),
  );
  const counts = (await Promise.all([published, sumTallies()])).flat();
  return months.map((month) => {
    const count = (what: string): number =>
      counts.find((row) => row.month === month && row.what === what)?.count ?? 0;
    const outcomes = Object.fromEntries(statuses.map((status) => [status, count(status)]));
    return {
      month,
      signUps: count("signUps"),
      companies: count("companies"),
      jobs: count("jobs"),
      applications: statuses.reduce((sum, status) => sum + count(status), 0),
      outcomes: outcomes as MonthFigures["outcomes"],
    };
  });
}

export async function exportFigures(adminId: string, months: string[]): Promise<CsvRow[]> {
  await recordActivity(adminId, "list.exported", "figures", { rows: months.length });
  const headings = ["Month", "Sign-ups", "Companies added", "Jobs published", "Applications"];
  return [
    [...headings, ...statuses.map((status) => `Outcome: ${statusLabels[status]}`)],
    ...(await monthlyFigures(months)).map((figures) => [
      formatMonth(figures.month),
      figures.signUps,
      figures.companies,
      figures.jobs,
      figures.applications,
      ...statuses.map((status) => figures.outcomes[status]),
    ]),
  ];
}
