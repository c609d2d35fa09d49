import { recordActivity } from "~/features/activity/record-activity.server";
import { type Status, statuses, statusLabels } from "~/features/applications/application";
import type { CsvRow } from "~/platform/csv.server";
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

function monthOf(column: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`date_trunc('month', ${column} AT TIME ZONE 'Europe/London')::date`;
}

/** One statement, so an application that is deleted meanwhile is still counted exactly once. */
function countByMonth(months: string[]): Promise<{ month: string; what: string; count: number }[]> {
  const created = monthOf(Prisma.sql`created_at`);
  return db().$queryRaw`
    SELECT to_char(month, 'YYYY-MM') AS month, what, sum(count)::int AS count
    FROM (
      SELECT ${created} AS month, 'signUps' AS what, count(*) FROM accounts GROUP BY 1
      UNION ALL SELECT ${created}, 'companies', count(*) FROM companies
        WHERE review = 'approved' GROUP BY 1
      UNION ALL SELECT ${monthOf(Prisma.sql`published_at`)}, 'jobs', count(*) FROM jobs GROUP BY 1
      UNION ALL SELECT ${monthOf(Prisma.sql`applied_at`)}, status::text, count(*) FROM applications
        GROUP BY 1, status
      UNION ALL SELECT month, status::text, count FROM monthly_totals
    ) AS counts
    WHERE to_char(month, 'YYYY-MM') = ANY(${months})
    GROUP BY 1, 2`;
}

export async function monthlyFigures(months: string[]): Promise<MonthFigures[]> {
  const counts = await countByMonth(months);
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
