import {
  filtersOf,
  jobSearchPath,
  parseJobSearch,
  type JobSearch,
} from "~/features/jobs/search/job-search";
import { describeJobSearch } from "~/features/jobs/search/job-search-labels";
import type { AlertFrequency } from "~/generated/prisma/enums";
import { href, type Href } from "~/lib/href";

export type { AlertFrequency };

export const frequencyLabels: Record<AlertFrequency, string> = {
  daily: "Every morning",
  weekly: "Every Monday",
};

/** Searches and followed companies together. */
export const mostAlerts = 50;

/** One string for all the ways of writing a search, whatever its order, layout or page. */
export function toQuery(search: JobSearch): string {
  const q = search.q?.toLowerCase() ?? null;
  return jobSearchPath(filtersOf({ ...search, q })).replace(/^[^?]*\??/, "");
}

export function fromQuery(query: string | null | undefined): JobSearch {
  return parseJobSearch(new URLSearchParams(query ?? "")).search;
}

export interface Watched {
  search: string | null;
  company: { name: string; slug: string } | null;
}

/** What an alert watches, in a few words, and the page that shows it. */
export function describeAlert({ search, company }: Watched): { name: string; path: Href } {
  if (company) return { name: company.name, path: href("/company/:slug", company.slug) };
  const watched = fromQuery(search);
  return { name: describeJobSearch(watched), path: jobSearchPath(watched) };
}
