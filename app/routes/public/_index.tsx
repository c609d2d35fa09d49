import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { listFeaturedCompanies } from "~/features/companies/page/list-featured-companies.server";
import { listCompanyChoices } from "~/features/companies/search-companies.server";
import { jobsFeedLink, newsFeedLink } from "~/features/feeds/feed-links";
import { listLatestJobs } from "~/features/jobs/list-jobs.server";
import { allJobs } from "~/features/jobs/search/job-search";
import { listRegionMarks } from "~/features/map/list-pins.server";
import { listPartners } from "~/features/site/partners.server";
import { readWords } from "~/features/site/words.server";
import { listLatestStories } from "~/features/stories/list-stories.server";
import { cached } from "~/platform/cache/cache.server";
import { HomePage } from "~/screens/home/home-page";
import { site } from "~/site";
import { page } from "~/ui/layout/page";

export async function loader() {
  const now = new Date();
  return cached("home", now, async () => {
    const [marks, companies, jobs, stories, choices, partners, words] = await Promise.all([
      listRegionMarks(now),
      listFeaturedCompanies(6),
      listLatestJobs(6, now),
      listLatestStories(4, now),
      listCompanyChoices(now, "school"),
      listPartners(),
      readWords(),
    ]);

    return { marks, companies, jobs, stories, choices, partners, words };
  });
}

export const handle = page<typeof loader>(({ words }) => ({
  title: `${site.name}: ${words.homeHeading}`,
  feeds: [jobsFeedLink(allJobs), newsFeedLink()],
}));

export default function Home(): ReactNode {
  return <HomePage {...useLoaderData<typeof loader>()} />;
}
