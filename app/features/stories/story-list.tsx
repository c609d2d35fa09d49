import type { ReactNode } from "react";
import type { Page } from "~/lib/paging";
import type { Serialized } from "~/lib/serialized";
import { site } from "~/site";
import { EmptyState } from "~/ui/content/empty-state";
import { FilterForm, SelectFilter } from "~/ui/form/filter-form";
import { ButtonLink } from "~/ui/links/link";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import type { StoryFilters, StorySummary } from "./story";
import { StoryCard } from "./story-card";

export const newsIntro = `What the makers of ${site.region} are building, and who is building it.`;

interface StoryListProps extends StoryFilters {
  stories: Serialized<Page<StorySummary>>;
  towns: string[];
}

export function StoryList({ stories, towns, town, company }: StoryListProps): ReactNode {
  const filtered = Boolean(town ?? company);
  return (
    <div className="container page stack">
      <PageHeader
        title={company ? `News from ${company.name}` : "News"}
        intro={!company && newsIntro}
      >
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
