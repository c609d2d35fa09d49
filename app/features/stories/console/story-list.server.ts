import { publishedStatus, type Published } from "~/features/companies/console/company-status";
import { db, type Prisma } from "~/platform/db.server";
import type { Listing } from "~/platform/listing";
import { statusText, type StatusLabel } from "~/ui/content/status-label";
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
  status: StatusLabel[];
};

const labels: Record<StoryState, StatusLabel> = {
  draft: { label: "Draft", tone: "neutral" },
  scheduled: { label: "Scheduled", tone: "info" },
  published: { label: "Published", tone: "success" },
};

export function storyStatus(
  story: Published & { publishedAt: Date | null },
  now: Date,
): StatusLabel[] {
  return publishedStatus(story, labels[storyState(story.publishedAt, now)]);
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
    return stories.map((story) => ({ ...story, status: storyStatus(story, now) }));
  },
  spreadsheet: {
    Title: ({ title }) => title,
    Company: ({ company }) => company.name,
    Town: ({ town }) => town,
    Status: ({ status }) => statusText(status),
    Published: ({ publishedAt }) => publishedAt,
  },
};
