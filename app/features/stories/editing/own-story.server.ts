import type { Editor } from "~/features/companies/company";
import { imageFields } from "~/features/files/image-fields";
import { found } from "~/lib/errors";
import { db, lockRow, type Prisma } from "~/platform/db.server";
import { storedLinks } from "../find-story.server";
import { storyState, type StoryState } from "./story-editing";

const ownStoryFields = {
  id: true,
  title: true,
  excerpt: true,
  content: true,
  cover: imageFields,
  gallery: { select: { alt: true, url: true, file: imageFields }, orderBy: { position: "asc" } },
  videoUrl: true,
  links: true,
  town: true,
  publishedAt: true,
  plannedAt: true,
  wasPublished: true,
  suspendedAt: true,
  version: true,
  company: { select: { isPublic: true } },
} satisfies Prisma.StorySelect;

/** A story as those who edit it see it. */
export type OwnStory = Omit<Prisma.StoryGetPayload<{ select: typeof ownStoryFields }>, "links"> & {
  links: { label?: string | null; url: string }[];
  state: StoryState;
};

export async function findOwnStory(
  { companyId }: Pick<Editor, "companyId">,
  id: string,
  now: Date,
): Promise<OwnStory | null> {
  const story = await db().story.findUnique({
    where: { id, companyId, company: { deletedAt: null } },
    select: ownStoryFields,
  });
  if (!story) return null;
  const state = storyState(story.publishedAt, now);
  return { ...story, links: storedLinks.parse(story.links), state };
}

/** Reads the story. Other edits then wait until the caller's transaction ends. */
export async function lockOwnStory(editor: Editor, id: string, now: Date): Promise<OwnStory> {
  await lockRow("stories", id, "delete");
  return found(await findOwnStory(editor, id, now));
}

export function fileIdsOf({ cover, gallery }: OwnStory): string[] {
  return [cover, ...gallery.map(({ file }) => file)].flatMap((file) => file?.id ?? []);
}
