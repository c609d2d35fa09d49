import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { companyNotFound } from "~/features/companies/company-not-found";
import { newsFeedLink } from "~/features/feeds/feed-links";
import { findStoryFilters } from "~/features/stories/find-story-filters.server";
import { listStories, listStoryTowns } from "~/features/stories/list-stories.server";
import { newsIntro } from "~/features/stories/story";
import { StoryCard } from "~/features/stories/story-card";
import { orNotFound } from "~/http/responses.server";
import { queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { EmptyState } from "~/ui/content/empty-state";
import { FilterForm, SelectFilter } from "~/ui/form/filter-form";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { ButtonLink } from "~/ui/links/link";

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
  const { stories, towns, town, company } = useLoaderData<typeof loader>();
  const filtered = Boolean(town ?? company);
  return (
    <div className="container page stack">
      <PageHeader intro={!company && newsIntro}>
        {(filtered || towns.length > 0) && (
          <FilterForm submitLabel="Filter" clearTo={filtered ? "/news" : undefined}>
            {company && <input type="hidden" name="company" value={company.slug} />}
            <SelectFilter
              name="town"
              label="Location"
              all="All locations"
              options={town && !towns.includes(town) ? [town, ...towns] : towns}
            />
          </FilterForm>
        )}
      </PageHeader>
      {stories.total === 0 ? (
        <EmptyState title="No stories yet" icon="news">
          {!filtered && (
            <p>News from local companies will be here. Until then, see who is near you.</p>
          )}
          <ButtonLink to={filtered ? "/news" : "/makers-map"} variant="secondary">
            {filtered ? "Show all stories" : "Explore Companies"}
          </ButtonLink>
        </EmptyState>
      ) : (
        <div className="grid">
          {stories.items.map((story) => (
            <StoryCard key={story.slug} story={story} heading="h2" />
          ))}
        </div>
      )}
      <Pager page={stories} />
    </div>
  );
}
