import { ageBandLabels, ageBands } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { funderFactsSql, jobTownSql } from "~/features/applications/funder-facts.server";
import { workExperience } from "~/features/jobs/job";
import { jobsWithCompaniesSql } from "~/features/jobs/search/job-filters.server";
import { gazetteer } from "~/features/places/gazetteer.server";
import { matchPlace } from "~/features/places/match-place.server";
import { addDaysTo, dayToDate, endOfDay, formatDate, londonDay, londonTime } from "~/lib/dates";
import { db, Prisma } from "~/platform/db.server";
import type { CsvRow } from "~/platform/formats/csv.server";
import { figuresBySchool } from "./by-school.server";
import { listReached, publishedJobSql } from "./definitions.server";
import { batchSize, inFives, sumOf, type Counted } from "./in-fives";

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

const measures = {
  jobs: "Jobs",
  applications: "Applications",
  hires: "Hires",
  placements: "Placements completed",
};
const breakdowns = { town: "By town", sector: "By sector", job_type: "By job type" } as const;

type Breakdown = keyof typeof breakdowns;
type Fact = Counted<Breakdown> & { measure: string };

const ways = Object.keys(breakdowns) as Breakdown[];

/** A total of people is within four of the truth, so none may stand for a few. */
function peopleTotal(batches: { count: number }[]): number | string {
  return sumOf(batches) || `fewer than ${batchSize}`;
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

/** Jobs in the period, and everything else from the start, since remainders are carried forward. */
async function listFacts({ from, to }: Period): Promise<Fact[]> {
  // One statement, so an application that is deleted meanwhile is still counted exactly once.
  const facts = await db().$queryRaw<Fact[]>`
    SELECT day::text AS "when", measure, town, sector, job_type, sum(count)::int AS count FROM (
      ${funderFactsSql(Prisma.sql`applied_at <= ${endOfDay(to)}`)}
      UNION ALL SELECT day, measure, town, sector, job_type, young, count FROM daily_totals
      UNION ALL SELECT held_on, 'placements', '', '', ${workExperience}, true, came FROM encounters WHERE direct
      UNION ALL SELECT (published_at AT TIME ZONE 'Europe/London')::date, 'jobs', ${jobTownSql}, coalesce(sector, ''), job_type, false, 1
        FROM ${jobsWithCompaniesSql} WHERE ${publishedJobSql}
    ) AS facts WHERE day <= ${to}::date AND (measure <> 'jobs' OR day >= ${from}::date)
    GROUP BY 1, 2, 3, 4, 5`;
  const known = await gazetteer();
  const typed = [...new Set(facts.map(({ town }) => town))];
  const names = new Map(typed.map((town) => [town, matchPlace(known, town)?.name]));
  return facts.map((fact) => ({ ...fact, town: names.get(fact.town) ?? fact.town }));
}

export async function funderReport(period: Period): Promise<FigureTable[]> {
  const where = { day: { gte: dayToDate(period.from), lte: dayToDate(period.to) } };
  const [facts, reached, { _sum: looks }] = await Promise.all([
    listFacts(period),
    listReached(period.to),
    db().dailyViews.aggregate({ where, _sum: { views: true, presses: true } }),
  ]);
  const inPeriod = ({ when }: { when: string }): boolean => when >= period.from;
  // Even the rows' names come from these, as a town that is merely listed would give somebody away.
  const columns = Object.entries(measures).map(([measure, label]) => {
    const exact = facts.filter((fact) => fact.measure === measure);
    if (measure === "jobs") return { label, counts: exact, total: sumOf(exact) };
    const counts = inFives(exact, ways).filter(inPeriod);
    return { label, counts, total: peopleTotal(counts) };
  });
  const peopleIn = (band: string): number | string => {
    const exact = reached.filter((counted) => counted.band === band);
    return peopleTotal(inFives(exact, ["band"]).filter(inPeriod));
  };

  return [
    {
      title: "People reached",
      columns: ["Signed up or applied"],
      rows: ageBands.map((band) => ({ label: ageBandLabels[band], figures: [peopleIn(band)] })),
    },
    {
      title: "In all",
      columns: ["Total"],
      rows: [
        ...columns.map(({ label, total }) => ({ label, figures: [total] })),
        { label: "Views of companies, jobs and stories", figures: [looks.views ?? 0] },
        { label: "Presses of links to apply elsewhere", figures: [looks.presses ?? 0] },
      ],
    },
    ...ways.map((by) => ({
      title: breakdowns[by],
      columns: Object.values(measures),
      rows: [...new Set(columns.flatMap(({ counts }) => counts.map((counted) => counted[by])))]
        .sort((a, b) => Number(!a) - Number(!b) || a.localeCompare(b))
        .map((value) => ({
          label: value || "Not recorded",
          figures: columns.map(({ counts }) => sumOf(counts.filter((each) => each[by] === value))),
        })),
    })),
    {
      title: "By school",
      columns: ["Pupils at talks and visits", measures.placements],
      rows: await figuresBySchool(
        facts.filter(({ measure }) => measure === "placements"),
        period,
      ),
    },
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
