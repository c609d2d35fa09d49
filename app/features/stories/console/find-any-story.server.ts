import { personFields } from "~/features/accounts/account";
import { companySummary } from "~/features/companies/team/ownership.server";
import { found } from "~/lib/errors";
import { db, type Prisma } from "~/platform/db.server";
import type { StatusLabel } from "~/ui/content/status-label";
import { findOwnStory, type OwnStory } from "../editing/own-story.server";
import { findStoryToPreview } from "../find-story.server";
import type { MediaChoice } from "../media";
import type { ShownStory } from "../story";
import { storyStatus } from "./story-list.server";

const detailFields = {
  id: true,
  title: true,
  publishedAt: true,
  suspendedAt: true,
  author: { select: personFields },
  company: companySummary,
} satisfies Prisma.StorySelect;

export type StoryDetail = Prisma.StoryGetPayload<{ select: typeof detailFields }> & {
  status: StatusLabel[];
  shown: ShownStory;
};

export async function findAnyStory(
  id: string,
  now: Date,
  media: MediaChoice = { video: false, pictures: false },
): Promise<StoryDetail | null> {
  const where = { id, company: { deletedAt: null } };
  const story = await db().story.findUnique({ where, select: detailFields });
  const shown = story && (await findStoryToPreview(story.company.id, id, media));
  return shown && { ...story, shown, status: storyStatus(story, now) };
}

export async function findStoryToEdit(id: string, now: Date): Promise<OwnStory | null> {
  const story = await db().story.findUnique({ where: { id }, select: { companyId: true } });
  return story && findOwnStory(story, id, now);
}

export async function companyOfStory(id: string): Promise<string> {
  const story = await db().story.findUnique({ where: { id }, select: { companyId: true } });
  return found(story).companyId;
}
