import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { listFeaturedCompanies } from "~/features/companies/page/list-featured-companies.server";
import { jobsFeedLink, newsFeedLink } from "~/features/feeds/feed-links";
import { HomePage } from "~/screens/home/home-page";
import { allJobs } from "~/features/jobs/search/job-search";
import { listLatestJobs } from "~/features/jobs/list-jobs.server";
import { listRegionMarks } from "~/features/map/list-pins.server";
import { listLatestStories } from "~/features/stories/list-stories.server";
import { site } from "~/site";
import { page } from "~/ui/layout/page";

export async function loader() {
  const now = new Date();
  const [marks, companies, jobs, stories] = await Promise.all([
    listRegionMarks(now),
    listFeaturedCompanies(6),
    listLatestJobs(6, now),
    listLatestStories(4, now),
  ]);
  return { marks, companies, jobs, stories };
}

export const handle = page({
  title: `${site.name}: Discover Your Future`,
  feeds: [jobsFeedLink(allJobs), newsFeedLink()],
});

export default function Home(): ReactNode {
  return <HomePage {...useLoaderData<typeof loader>()} />;
}
