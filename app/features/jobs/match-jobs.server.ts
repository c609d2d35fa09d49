import { type AgeBand, isOldEnough } from "~/features/accounts/account";
import { rankSql } from "~/features/search/text-search.server";
import type { Point } from "~/lib/geography";
import type { Page } from "~/lib/paging";
import { db, Prisma } from "~/platform/db.server";
import {
  filterSql,
  jobsWithCompaniesSql,
  jobVectorSql,
  matchingJobsSql,
  milesFromSql,
} from "./job-filters.server";
import {
  availableSorts,
  type JobSearch,
  type JobSort,
  searchAges,
  withoutFilters,
} from "./job-search";
import type { JobSummary } from "./job-summary";
import { type JobSummaryRow, jobSummariesSql, toJobSummary } from "./job-summary.server";

export const jobsPerPage = 50;

/** The filters that show a count beside each value, and where those values are. */
const countedColumns = {
  sector: Prisma.sql`companies.sector`,
  type: Prisma.sql`jobs.job_type`,
  location: Prisma.sql`jobs.location`,
  age: Prisma.sql`jobs.youngest_age_band::text`,
  experience: Prisma.sql`CASE WHEN NOT jobs.needs_experience THEN 'none' END`,
  licence: Prisma.sql`CASE WHEN NOT jobs.needs_licence THEN 'none' END`,
};

export type CountedFilter = keyof typeof countedColumns;
const countedFilters = Object.keys(countedColumns) as CountedFilter[];

export interface ValueCount {
  value: string;
  count: number;
}

export interface JobMatches {
  jobs: Page<JobSummary>;
  /** How many jobs each value would find, with the other filters as they are. Zeros are left out. */
  counts: Record<CountedFilter, ValueCount[]>;
  sort: JobSort;
}

/** The top of the range, as if for a year of 37.5-hour weeks. */
const yearlyPaySql = Prisma.sql`coalesce(jobs.salary_max, jobs.salary_min) * CASE jobs.salary_period
  WHEN 'hour' THEN 1950 WHEN 'day' THEN 260 WHEN 'week' THEN 52 WHEN 'month' THEN 12 ELSE 1 END`;

/** The lowest key comes first, and jobs without one come last. Ties go to the newest. */
const sortKeys: Record<JobSort, (search: JobSearch, origin: Point | null) => Prisma.Sql> = {
  relevance: ({ q }) => Prisma.sql`-${rankSql(jobVectorSql, q ?? "")}`,
  newest: () => Prisma.sql`0`,
  closing: () => Prisma.sql`jobs.deadline`,
  nearest: (_, origin) => milesFromSql(origin),
  pay: () => Prisma.sql`-${yearlyPaySql}`,
};

function passesSql(filters: CountedFilter[]): Prisma.Sql {
  return Prisma.raw(filters.map((filter) => `passes_${filter}`).join(" AND "));
}

function valueCountsSql(filter: CountedFilter): Prisma.Sql {
  const column = Prisma.raw(filter);
  const others = countedFilters.filter((other) => other !== filter);
  return Prisma.sql`(
    SELECT coalesce(json_agg(counted ORDER BY lower(value), value), '[]') FROM (
      SELECT ${column} AS value, count(*) FROM candidates
      WHERE ${column} IS NOT NULL AND ${passesSql(others)} GROUP BY value
    ) AS counted
  ) AS ${column}`;
}

/** Somebody can apply for the jobs of their own age band, and of every younger one. */
function countsByAge(byYoungest: ValueCount[]): ValueCount[] {
  return searchAges.flatMap((age) => {
    const count = byYoungest
      .filter(({ value }) => isOldEnough(age, value as AgeBand))
      .reduce((sum, band) => sum + band.count, 0);
    return count > 0 ? [{ value: age, count }] : [];
  });
}

type Row = JobMatches["counts"] & { total: number; page: number; jobs: JobSummaryRow[] };

/**
 * One page of a search exactly as given, and its counts. It is one query that reads the jobs once,
 * because this is the busiest page of the site.
 */
export async function matchJobs(
  search: JobSearch,
  origin: Point | null,
  now: Date,
): Promise<JobMatches> {
  const sorts = availableSorts(search, origin !== null);
  const sort = sorts.find((available) => available === search.sort) ?? sorts[0];

  const countedSql = countedFilters.map(
    (filter) => Prisma.sql`${countedColumns[filter]} AS ${Prisma.raw(filter)},
      ${filterSql(filter, search, origin)} AS ${passesSql([filter])}`,
  );
  const pageIds = Prisma.sql`
    SELECT id FROM candidates WHERE ${passesSql(countedFilters)}
    ORDER BY sort_key, published_at DESC, id
    LIMIT ${jobsPerPage} OFFSET (SELECT (page - 1) * ${jobsPerPage} FROM paging)`;

  const [{ total, page, jobs, ...counts }] = await db().$queryRaw<[Row]>`
    WITH candidates AS MATERIALIZED (
      SELECT jobs.id, jobs.published_at, ${sortKeys[sort](search, origin)} AS sort_key,
        ${Prisma.join(countedSql)}
      FROM ${jobsWithCompaniesSql}
      WHERE ${matchingJobsSql(withoutFilters(search, countedFilters), origin, now)}
    ), paging AS (
      SELECT count(*)::int AS total,
        least(${search.page}::bigint, (count(*) - 1) / ${jobsPerPage} + 1)::int AS page
      FROM candidates WHERE ${passesSql(countedFilters)}
    )
    SELECT total, page, ${jobSummariesSql(pageIds, origin)} AS jobs,
      ${Prisma.join(countedFilters.map(valueCountsSql))}
    FROM paging`;

  const pageCount = Math.max(1, Math.ceil(total / jobsPerPage));
  return {
    jobs: { items: jobs.map(toJobSummary), total, page, pageCount },
    counts: { ...counts, age: countsByAge(counts.age) },
    sort,
  };
}
