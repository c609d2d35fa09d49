import { imageFields } from "~/features/files/image-fields";
import { type Page, paged } from "~/lib/paging";
import { db, type Prisma } from "~/platform/db.server";
import { cached } from "~/platform/cache/cache.server";
import type { StorySummary } from "./story";
import { plainExcerpt } from "./story-body.server";
import { publicStory } from "./visibility.server";

const pageSize = 20;
const excerptLength = 180;

export const summaryFields = {
  slug: true,
  title: true,
  excerpt: true,
  content: true,
  town: true,
  publishedAt: true,
  cover: imageFields,
  company: {
    select: {
      id: true,
      slug: true,
      name: true,
      sector: true,
      town: true,
      website: true,
      logo: imageFields,
    },
  },
} satisfies Prisma.StorySelect;

async function newest(
  where: Prisma.StoryWhereInput,
  range: { skip?: number; take: number },
): Promise<StorySummary[]> {
  const stories = await db().story.findMany({
    where,
    select: summaryFields,
    orderBy: [{ publishedAt: "desc" }, { id: "asc" }],
    ...range,
  });
  return stories.map(({ content, ...story }) => ({
    ...story,
    excerpt: story.excerpt ?? plainExcerpt(content, excerptLength),
  }));
}

export function listLatestStories(limit: number, now: Date): Promise<StorySummary[]> {
  return newest(publicStory(now), { take: limit });
}

export function listCompanyStories(
  companyId: string,
  limit: number,
  now: Date,
  exceptId?: string,
): Promise<StorySummary[]> {
  return newest({ ...publicStory(now), companyId, id: { not: exceptId } }, { take: limit });
}

export function listStories(
  filters: { town?: string; companyId?: string },
  page: number,
  now: Date,
): Promise<Page<StorySummary>> {
  const where = { ...publicStory(now), town: filters.town, companyId: filters.companyId };
  const key = JSON.stringify(["stories", filters]);
  const total = cached(key, now, async () => db().story.count({ where }));
  return paged(page, pageSize, total, (range) => newest(where, range));
}

/** The towns that have a story to read, sorted. */
export async function listStoryTowns(now: Date): Promise<string[]> {
  const groups = await cached("story towns", now, async () =>
    db().story.groupBy({ by: ["town"], where: publicStory(now) }),
  );
  return groups.flatMap(({ town }) => town ?? []).sort((a, b) => a.localeCompare(b, "en-GB"));
}
