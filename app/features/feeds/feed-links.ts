import {
  activeFilters,
  filtersOf,
  jobSearchPath,
  type JobSearch,
} from "~/features/jobs/search/job-search";
import { describeJobSearch } from "~/features/jobs/search/job-search-labels";
import type { StoryFilters } from "~/features/stories/story";
import { withQuery } from "~/lib/href";
import { site } from "~/site";
import type { FeedLink } from "~/ui/layout/page";

export function jobsFeedLink(search: JobSearch): FeedLink {
  const filters = activeFilters(search).length > 0 ? `: ${describeJobSearch(search)}` : "";
  return {
    title: `${site.name} jobs${filters}`,
    path: jobSearchPath(filtersOf(search), "/feeds/jobs.rss"),
  };
}

export function newsFeedLink({ town, company }: StoryFilters = {}): FeedLink {
  const filters = [company?.name, town].filter(Boolean).join(", ");
  return {
    title: `${site.name} news${filters && `: ${filters}`}`,
    path: withQuery("/feeds/news.rss", { town, company: company?.slug }),
  };
}
