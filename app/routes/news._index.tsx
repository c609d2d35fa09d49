import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { companyNotFound } from "~/features/companies/company-not-found";
import { getCompanyPage } from "~/features/companies/get-company-page.server";
import { newsFeedLink } from "~/features/feeds/feed-links";
import { listStories, listStoryTowns } from "~/features/news/list-stories.server";
import { newsIntro, NewsList } from "~/features/news/news-list";
import { orNotFound } from "~/http/responses.server";
import { parsePage } from "~/lib/paging";
import { page } from "~/ui/page";

export async function loader({ request }: LoaderFunctionArgs) {
  const query = new URL(request.url).searchParams;
  // Postgres refuses some control characters, and no town has any.
  const town =
    query
      .get("town")
      ?.replace(/\p{Cc}/gu, "")
      .trim() ?? "";
  const slug = query.get("company");
  const company = slug ? orNotFound(await getCompanyPage(slug), companyNotFound) : null;
  const now = new Date();
  const [stories, towns] = await Promise.all([
    listStories(
      { town: town || undefined, companyId: company?.id },
      parsePage(query.get("page")),
      now,
    ),
    listStoryTowns(now),
  ]);
  return {
    stories,
    towns,
    town: town || null,
    company: company && { slug: company.slug, name: company.name },
  };
}

export const handle = page<typeof loader>(({ town, company }) => ({
  title: company ? `News from ${company.name}` : "News",
  description: newsIntro,
  feeds: [newsFeedLink({ town, company })],
}));

export default function News(): ReactNode {
  return <NewsList {...useLoaderData<typeof loader>()} />;
}
