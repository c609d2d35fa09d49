import { plural } from "~/lib/text";
import { activeFilters, type JobFilter, type JobSearch, type JobSort } from "./job-search";

export const sortLabels: Record<JobSort, string> = {
  relevance: "Best match",
  newest: "Newest",
  closing: "Closing soon",
  nearest: "Nearest",
  pay: "Highest pay",
};

const filterLabels: Record<JobFilter, (search: JobSearch) => string> = {
  q: ({ q }) => `“${q}”`,
  type: ({ type }) => `${type}`,
  sector: ({ sector }) => `${sector}`,
  near: ({ near, miles }) => `Within ${plural(miles, "mile")} of ${near}`,
  location: ({ location }) => `In ${location}`,
};

export function filterLabel(search: JobSearch, filter: JobFilter): string {
  return filterLabels[filter](search);
}

/** A search in a few words: “welder”, Full-time, In Bideford. */
export function describeJobSearch(search: JobSearch): string {
  const labels = activeFilters(search).map((filter) => filterLabel(search, filter));
  return labels.join(", ") || "All jobs";
}
