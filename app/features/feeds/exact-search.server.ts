import { type JobSearch, parseJobSearch } from "~/features/jobs/search/job-search";
import { findPlace, type Place } from "~/features/places/find-place.server";
import { Refusal } from "~/lib/errors";

export interface ExactSearch {
  search: JobSearch;
  origin: Place | null;
}

/** The careers page widens a search that it cannot follow, and says so. A program would not notice. */
export async function readExactSearch(parameters: URLSearchParams): Promise<ExactSearch> {
  const { search, ignored } = parseJobSearch(parameters);
  if (ignored.length > 0) {
    throw new Refusal(`These parameters have values that are not allowed: ${ignored.join(", ")}.`);
  }
  const origin = search.near ? await findPlace(search.near) : null;
  if (search.near && !origin) {
    throw new Refusal("The parameter near is not a postcode or a place that this site knows.");
  }
  return { search, origin };
}
