import { cached } from "~/platform/cache/cache.server";
import { recordActivity } from "~/features/activity/record-activity.server";
import { type Status, statuses, statusLabels } from "~/features/applications/application";
import type { CsvRow } from "~/platform/formats/csv.server";
import { db, Prisma } from "~/platform/db.server";
import { jobsWithCompaniesSql } from "~/features/jobs/search/job-filters.server";
import { addedCompanySql, publishedJobSql } from "./definitions.server";
import { inFives, sumOf, type Counted } from "./in-fives";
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

type Count = Counted<"what">;

function countPublished(months: string[]): Promise<Count[]> {
  return db().$queryRaw`
    SELECT wanted AS "when", what, count::int
    FROM unnest(${months}::text[]) AS wanted,
      CAST(wanted || '-01' AS timestamp) AS first_day,
      timezone('Europe/London', first_day) AS starts,
      timezone('Europe/London', first_day + interval '1 month') AS ends,
      LATERAL (
        SELECT 'companies' AS what, count(*) FROM companies
          WHERE ${addedCompanySql} AND ${inMonth("created_at")}
        UNION ALL SELECT 'jobs', count(*) FROM ${jobsWithCompaniesSql}
          WHERE ${publishedJobSql} AND ${inMonth("published_at")}
      ) AS counts`;
}

/** One statement, so an application that is deleted meanwhile is still counted exactly once. */
function sumTallies(): Promise<Count[]> {
  return db().$queryRaw`
    SELECT to_char(month, 'YYYY-MM') AS "when", what, sum(count)::int AS count
    FROM (TABLE tallies UNION ALL SELECT month, status::text, count FROM monthly_totals) AS counts
    GROUP BY 1, 2`;
}

async function talliesInFives(): Promise<Count[]> {
  const tallies = await sumTallies();
  const signUps = tallies.filter(({ what }) => what === "signUps");
  const applications = tallies.filter(({ what }) => what !== "signUps");
  return [signUps, applications].flatMap((history) => inFives(history, ["what"]));
}

/** These are exact, and so must stay in the console. */
export function monthlyFigures(months: string[]): Promise<MonthFigures[]> {
  return figuresFrom(sumTallies(), months);
}

async function figuresFrom(people: Promise<Count[]>, months: string[]): Promise<MonthFigures[]> {
  const published = cached(`published ${months.join()}`, new Date(), () => countPublished(months));
  const counts = (await Promise.all([published, people])).flat();
  return months.map((month) => {
    const count = (what: string): number =>
      sumOf(counts.filter((row) => row.when === month && row.what === what));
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
    ...(await figuresFrom(talliesInFives(), months)).map((figures) => [
      formatMonth(figures.month),
      figures.signUps,
      figures.companies,
      figures.jobs,
      figures.applications,
      ...statuses.map((status) => figures.outcomes[status]),
    ]),
  ];
}
