import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { companyNotFound } from "~/features/companies/company-not-found";
import { newsFeedLink } from "~/features/feeds/feed-links";
import { findStoryFilters } from "~/features/stories/find-story-filters.server";
import { listStories, listStoryTowns } from "~/features/stories/list-stories.server";
import { newsIntro, StoryList } from "~/features/stories/story-list";
import { orNotFound } from "~/http/responses.server";
import { queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { page } from "~/ui/layout/page";

export async function loader({ request }: LoaderFunctionArgs) {
  const query = queryOf(request);
  const { town, company } = orNotFound(await findStoryFilters(query), companyNotFound);
  const now = new Date();
  const [stories, towns] = await Promise.all([
    listStories({ town, companyId: company?.id }, parsePage(query.get("page")), now),
    listStoryTowns(now),
  ]);
  return { stories, towns, town, company };
}

export const handle = page<typeof loader>(({ town, company }) => ({
  title: company ? `News from ${company.name}` : "News",
  description: newsIntro,
  feeds: [newsFeedLink({ town, company })],
}));

export default function News(): ReactNode {
  return <StoryList {...useLoaderData<typeof loader>()} />;
}
