import { findPlace } from "~/features/places/find-place.server";
import type { Place } from "~/features/places/place";
import { correctSpelling } from "~/features/search/correct-spelling.server";
import { readSite } from "~/features/site/site-state.server";
import { hasRunOut } from "~/features/travel/timetable.server";
import { addDaysTo, londonDay } from "~/lib/dates";
import { db, Prisma } from "~/platform/db.server";
import { openJobSql } from "../visibility.server";
import { jobsWithCompaniesSql, jobVectorSql, matchingJobsSql } from "./job-filters.server";
import { withoutFilters, type JobSearch } from "./job-search";
import { matchJobs, type JobMatches } from "./match-jobs.server";
import { withReach, type Origin } from "./origin.server";
import { widerSearches } from "./wider-searches";

export interface Suggestion {
  search: JobSearch;
  total: number;
}

export interface JobResults extends JobMatches {
  /** Where `near` is. Null if it is not known, in which case distance narrows nothing. */
  place: Place | null;
  /** Whether there is a timetable to search by, and whether it is the demo's. */
  buses: "real" | "fictional" | null;
  /** Whether these results are by bus. */
  byBus: boolean;
  /** The timetable's last day, if that is less than a week away. */
  runsOutOn: string | null;
  /** The corrected text, when what was typed had a word that no open job has. */
  searchedInstead: string | null;
  /** When nothing matches, the nearest search that would. */
  suggestion: Suggestion | null;
}

/** Searches the open jobs, and forgives typos. */
export async function searchJobs(typed: JobSearch, now: Date): Promise<JobResults> {
  const place = typed.near ? await findPlace(typed.near) : null;
  const origin = place && (await withReach(place, typed, now));
  const search = origin
    ? { ...typed, by: origin.reach ? typed.by : null }
    : { ...withoutFilters(typed, ["near"]), page: typed.page };
  const { timetable } = await readSite();
  const buses =
    !timetable || hasRunOut(timetable, now)
      ? null
      : timetable.origin === "demo"
        ? "fictional"
        : "real";

  const openVectors = Prisma.sql`SELECT ${jobVectorSql} FROM ${jobsWithCompaniesSql} WHERE ${openJobSql(now)}`;
  let matches = await matchJobs(search, origin, now);
  const searchedInstead =
    matches.jobs.total === 0 ? await correctSpelling(search.q ?? "", openVectors) : null;
  const corrected = { ...search, q: searchedInstead ?? search.q };
  if (searchedInstead) matches = await matchJobs(corrected, origin, now);

  const suggestion =
    matches.jobs.total === 0 ? await firstWithJobs(widerSearches(corrected), origin, now) : null;
  return {
    ...matches,
    place,
    runsOutOn:
      timetable && timetable.lastDay < addDaysTo(londonDay(now), 7) ? timetable.lastDay : null,
    buses,
    byBus: search.by !== null,
    searchedInstead,
    suggestion,
  };
}

async function firstWithJobs(
  searches: JobSearch[],
  origin: Origin | null,
  now: Date,
): Promise<Suggestion | null> {
  if (searches.length === 0) return null;
  const attempts = searches.map(
    (search, index) => Prisma.sql`(
      SELECT json_build_object('index', ${index}::int, 'total', count(*))
      FROM ${jobsWithCompaniesSql} WHERE ${matchingJobsSql(search, origin, now)}
      HAVING count(*) > 0
    )`,
  );
  // COALESCE runs each attempt only if those before it found nothing.
  const [{ first }] = await db().$queryRaw<[{ first: { index: number; total: number } | null }]>`
    SELECT coalesce(${Prisma.join(attempts)}) AS first`;
  const search = first && searches[first.index];
  return search ? { search, total: first.total } : null;
}
