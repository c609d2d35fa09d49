import { ageBandLabels, ageBands, type AgeBand } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { funderFactsSql, jobTownSql } from "~/features/applications/funder-facts.server";
import { jobsWithCompaniesSql } from "~/features/jobs/search/job-filters.server";
import { gazetteer } from "~/features/places/gazetteer.server";
import { matchPlace } from "~/features/places/match-place.server";
import {
  addDaysTo,
  dayToDate,
  endOfDay,
  formatDate,
  londonDay,
  londonHour,
  londonTime,
} from "~/lib/dates";
import { db, Prisma } from "~/platform/db.server";
import type { CsvRow } from "~/platform/formats/csv.server";

export interface Period {
  from: string;
  to: string;
}

/** A table of the report. Its figures are ready to leave the console. */
export interface FigureTable {
  title: string;
  columns: string[];
  rows: { label: string; figures: (number | string)[] }[];
}

interface Fact {
  measure: string;
  town: string;
  sector: string;
  job_type: string;
  young: boolean;
  count: number;
}

const measures = {
  jobs: "Jobs",
  applications: "Applications",
  hires: "Hires",
  placements: "Placements completed",
};
const breakdowns = { town: "By town", sector: "By sector", job_type: "By job type" } as const;

/** So few could point to a child. */
function shown(facts: Pick<Fact, "young" | "count">[]): number | string {
  const total = facts.reduce((sum, { count }) => sum + count, 0);
  return total > 0 && total < 5 && facts.some(({ young }) => young) ? "fewer than 5" : total;
}

/** The twelve months to today, unless the address says otherwise. */
export function readPeriod(query: URLSearchParams, now: Date): Period & { problem: string | null } {
  const usual = { from: addDaysTo(londonDay(now), -364), to: londonDay(now) };
  const [from, to] = [query.get("from") || usual.from, query.get("to") || usual.to];
  const areDays = [from, to].every((day) => day.startsWith("20") && londonTime(`${day}T12:00`));
  if (areDays && from <= to) return { from, to, problem: null };
  return {
    ...usual,
    problem: areDays ? "The last day cannot be before the first." : "Enter two real dates.",
  };
}

function listFacts({ from, to }: Period): Promise<Fact[]> {
  // One statement, so an application that is deleted meanwhile is still counted exactly once.
  return db().$queryRaw`
    SELECT measure, town, sector, job_type, young, sum(count)::int AS count FROM (
      ${funderFactsSql(Prisma.sql`applied_at <= ${endOfDay(to)}`)}
      UNION ALL SELECT day, measure, town, sector, job_type, young, count FROM daily_totals
      UNION ALL SELECT (published_at AT TIME ZONE 'Europe/London')::date, 'jobs', ${jobTownSql}, coalesce(sector, ''), job_type, false, 1
        FROM ${jobsWithCompaniesSql} WHERE review = 'approved' AND state <> 'draft' AND jobs.suspended_at IS NULL
    ) AS facts WHERE day BETWEEN ${from}::date AND ${to}::date GROUP BY 1, 2, 3, 4, 5`;
}

/** Everybody who signed up or applied, once each, in the youngest band that they did so in. */
function countReached({ from, to }: Period): Promise<{ band: AgeBand; count: number }[]> {
  const [starts, ends] = [londonHour(from, 0), endOfDay(to)];
  return db().$queryRaw`
    SELECT band::text, count(*)::int FROM (
      SELECT min(age_band) AS band FROM (
        SELECT id, age_band FROM accounts WHERE account_type = 'personal' AND NOT is_admin AND created_at BETWEEN ${starts} AND ${ends}
        UNION ALL SELECT applicant_id, age_band FROM applications WHERE applied_at BETWEEN ${starts} AND ${ends}
        UNION ALL SELECT account_id, age_band FROM reached_days WHERE day BETWEEN ${from}::date AND ${to}::date
      ) AS visits GROUP BY id
    ) AS people GROUP BY 1`;
}

export async function funderReport(period: Period): Promise<FigureTable[]> {
  const where = { day: { gte: dayToDate(period.from), lte: dayToDate(period.to) } };
  const [facts, reached, { _sum: looks }, known] = await Promise.all([
    listFacts(period),
    countReached(period),
    db().dailyViews.aggregate({ where, _sum: { views: true, presses: true } }),
    gazetteer(),
  ]);
  for (const fact of facts) fact.town = matchPlace(known, fact.town)?.name ?? fact.town;
  const figuresOf = (some: Fact[]): (number | string)[] =>
    Object.keys(measures).map((measure) => shown(some.filter((fact) => fact.measure === measure)));
  const totals = figuresOf(facts);

  return [
    {
      title: "People reached",
      columns: ["Signed up or applied"],
      rows: ageBands.map((band) => ({
        label: ageBandLabels[band],
        figures: [
          shown([
            {
              young: band !== "adult",
              count: reached.find((row) => row.band === band)?.count ?? 0,
            },
          ]),
        ],
      })),
    },
    {
      title: "In all",
      columns: ["Total"],
      rows: [
        ...Object.values(measures).map((label, index) => ({
          label,
          figures: totals.slice(index, index + 1),
        })),
        { label: "Views of companies, jobs and stories", figures: [looks.views ?? 0] },
        { label: "Presses of links to apply elsewhere", figures: [looks.presses ?? 0] },
      ],
    },
    ...(Object.keys(breakdowns) as (keyof typeof breakdowns)[]).map((by) => ({
      title: breakdowns[by],
      columns: Object.values(measures),
      rows: [...new Set(facts.map((fact) => fact[by]))]
        .sort((a, b) => Number(!a) - Number(!b) || a.localeCompare(b))
        .map((value) => ({
          label: value || "Not recorded",
          figures: figuresOf(facts.filter((fact) => fact[by] === value)),
        })),
    })),
  ];
}

export async function exportReport(adminId: string, period: Period): Promise<CsvRow[]> {
  const rows = (await funderReport(period)).flatMap(({ title, columns, rows }) =>
    rows.flatMap(({ label, figures }) =>
      figures.map((figure, at) => [
        formatDate(period.from),
        formatDate(period.to),
        title,
        label,
        columns[at],
        figure,
      ]),
    ),
  );
  await recordActivity(adminId, "list.exported", "the funder's report", { rows: rows.length });
  return [["From", "To", "Table", "Group", "Measure", "Figure"], ...rows];
}
