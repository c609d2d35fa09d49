import { publishedStanding, type Published } from "~/features/companies/console/company-standing";
import { db, type Prisma } from "~/platform/db.server";
import type { Listing } from "~/platform/listing";
import { inWords, type Standing } from "~/ui/content/standing";
import { storyState, type StoryState } from "../editing/story-editing";
import { publicStory } from "../visibility.server";

const rowFields = {
  id: true,
  title: true,
  town: true,
  publishedAt: true,
  suspendedAt: true,
  company: { select: { id: true, name: true, isPublic: true } },
} satisfies Prisma.StorySelect;

export type StoryRow = Prisma.StoryGetPayload<{ select: typeof rowFields }> & {
  standing: Standing[];
};

const standings: Record<StoryState, Standing> = {
  draft: { label: "Draft", tone: "neutral" },
  scheduled: { label: "Scheduled", tone: "info" },
  published: { label: "Published", tone: "success" },
};

export function storyStanding(
  story: Published & { publishedAt: Date | null },
  now: Date,
): Standing[] {
  return publishedStanding(story, standings[storyState(story.publishedAt, now)]);
}

export const storyList: Listing<Prisma.StoryWhereInput, StoryRow> = {
  name: "stories",
  always: { company: { deletedAt: null } },
  search: ({ folded, typed }) => [
    { folded },
    { title: typed },
    { content: typed },
    { company: { folded } },
  ],
  filters: (now) => [
    {
      name: "show",
      label: "Show",
      all: "All stories",
      choices: [
        { value: "published", label: "Published", where: publicStory(now) },
        { value: "scheduled", label: "Scheduled", where: { publishedAt: { gt: now } } },
        { value: "draft", label: "Drafts", where: { publishedAt: null } },
        { value: "suspended", label: "Suspended", where: { suspendedAt: { not: null } } },
      ],
    },
  ],
  scopes: { company: (companyId) => ({ companyId }) },
  count: (where) => db().story.count({ where }),
  async rows(where, range, now) {
    const stories = await db().story.findMany({
      where,
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      select: rowFields,
      ...range,
    });
    return stories.map((story) => ({ ...story, standing: storyStanding(story, now) }));
  },
  spreadsheet: {
    Title: ({ title }) => title,
    Company: ({ company }) => company.name,
    Town: ({ town }) => town,
    Status: ({ standing }) => inWords(standing),
    Published: ({ publishedAt }) => publishedAt,
  },
};
