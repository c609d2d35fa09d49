import { type Page, paged } from "~/lib/paging";
import { db, type Prisma } from "~/platform/db.server";
import { type StoryState, storyState } from "./story-editing";

const pageSize = 20;

const rowFields = {
  id: true,
  slug: true,
  title: true,
  publishedAt: true,
  suspendedAt: true,
  company: { select: { isPublic: true } },
} satisfies Prisma.StorySelect;

export type OwnStoryRow = Prisma.StoryGetPayload<{ select: typeof rowFields }> & {
  state: StoryState;
};

/** A company's stories for its own team: drafts, then scheduled ones, then the latest published. */
export function listOwnStories(
  companyId: string,
  page: number,
  now: Date,
): Promise<Page<OwnStoryRow>> {
  const where = { companyId };
  return paged(page, pageSize, db().story.count({ where }), async (range) => {
    const stories = await db().story.findMany({
      where,
      select: rowFields,
      orderBy: [{ publishedAt: { sort: "desc", nulls: "first" } }, { id: "asc" }],
      ...range,
    });
    return stories.map((story) => ({ ...story, state: storyState(story.publishedAt, now) }));
  });
}
