import { findStoryFilters } from "~/features/stories/find-story-filters.server";
import { listStories } from "~/features/stories/list-stories.server";
import { newsIntro } from "~/features/stories/story";
import { found } from "~/lib/errors";
import { href, withQuery } from "~/lib/href";
import { newsFeedLink } from "./feed-links";
import { rss } from "./rss.server";

/** The newest page of stories. It takes the news page's filters. */
export async function newsRss(parameters: URLSearchParams, now: Date): Promise<string> {
  const { town, company } = found(await findStoryFilters(parameters));
  const { items } = await listStories({ town, companyId: company?.id }, 1, now);

  const channel = {
    feed: newsFeedLink({ town, company }),
    pagePath: withQuery("/news", { town, company: company?.slug }),
    description: newsIntro,
  };
  return rss(
    channel,
    items.map((story) => ({
      title: story.title,
      path: href("/news/:slug", story.slug),
      paragraphs: [story.excerpt, `From ${story.company.name}`],
      category: story.company.sector,
      publishedAt: story.publishedAt,
    })),
  );
}
