import { recordActivity } from "~/features/activity/record-activity.server";
import type { Editor } from "~/features/companies/company";
import { lockCompanyForReading } from "~/features/companies/profile/find-profile.server";
import { copiesSuspended } from "~/features/companies/suspensions.server";
import { removeUnusedFiles } from "~/features/files/remove-files.server";
import { formatDateTime, toLondonInput } from "~/lib/dates";
import { EditConflict, UserError } from "~/lib/errors";
import type { Notice } from "~/lib/notice";
import { firstFreeSlug, slugify } from "~/lib/text/slug";
import { db, lockByName, transaction, type Prisma } from "~/platform/db.server";
import { fileIdsOf, lockOwnStory, type OwnStory } from "./own-story.server";
import { storyState, type StoryState } from "./story-editing";
import type { StoryInput } from "./story-form";

type Change = "drafted" | "scheduled" | "published" | "updated" | "unpublished";

export interface SavedStory {
  id: string;
  change: Change;
  publishedAt: Date | null;
  /** An admin has hidden the story, or its company is not public. */
  hidden: boolean;
}

/** Makes a new story, or changes the one with this id. */
export function saveStory(
  editor: Editor,
  input: StoryInput,
  now: Date,
  id?: string,
): Promise<SavedStory> {
  const { companyId } = editor;
  return transaction(async () => {
    const company = await lockCompanyForReading(companyId);
    const before = id === undefined ? undefined : await lockOwnStory(editor, id, now);
    if (before && input.version !== undefined && input.version !== before.version) {
      throw new EditConflict("story", before.version);
    }
    if (input.intent === "publish" && !input.content) {
      throw new UserError("Write your story, or save it as a draft.", { field: "content" });
    }

    const publishedAt = publicationTime(input, before, now);
    const content = {
      title: input.title,
      excerpt: input.excerpt,
      content: input.content ?? "",
      coverId: input.cover,
      gallery: { createMany: { data: galleryOf(input, before) } },
      videoUrl: input.videoUrl,
      links: input.links.flatMap(({ label, url }) => (url ? { label: label ?? url, url } : [])),
      town: input.town ?? company.town,
      publishedAt,
      // Unpublishing clears the time at which a story came out, but not one that is still to come.
      plannedAt: publishedAt || before?.state === "published" ? null : input.publishAt,
    };
    const storyId = await (before ? update(before, content) : create(editor, content, now));

    const change = changeBetween(before?.state, storyState(publishedAt, now));
    await recordActivity(editor.id, `story.${change}`, storyId, { companyId });
    const held =
      publishedAt !== null && (await suspendIfCopy(storyId, companyId, content, before, now));
    const hidden = held || !company.isPublic || Boolean(before?.suspendedAt);
    return { id: storyId, change, publishedAt, hidden };
  });
}

type Content = Omit<Prisma.StoryUncheckedCreateInput, "companyId" | "slug">;

async function create(editor: Editor, content: Content, now: Date): Promise<string> {
  const slug = await freeSlug(content.title);
  const { id } = await db().story.create({
    data: { ...content, slug, companyId: editor.companyId, authorId: editor.id, createdAt: now },
    select: { id: true },
  });
  return id;
}

async function suspendIfCopy(
  id: string,
  companyId: string,
  { title, content: text }: Content,
  before: OwnStory | undefined,
  now: Date,
): Promise<boolean> {
  const wasPassed =
    before && before.state !== "draft" && before.title === title && before.content === text;
  if (wasPassed || before?.suspendedAt) return false;
  if (!(await copiesSuspended({ kind: "story", id, companyId, title, text }))) return false;
  await db().story.update({ where: { id }, data: { suspendedAt: now } });
  return true;
}

/** The slug follows the title until the story has been seen. It then stays, so that links keep working. */
async function update(before: OwnStory, content: Content): Promise<string> {
  const { id } = before;
  const wasPublished = before.wasPublished || before.state === "published";
  const slug = wasPublished ? undefined : await freeSlug(content.title, id);
  await db().galleryImage.deleteMany({ where: { storyId: id } });
  await db().story.update({
    where: { id },
    data: { ...content, slug, wasPublished, version: { increment: 1 } },
  });
  await removeUnusedFiles(fileIdsOf(before));
  return id;
}

async function freeSlug(title: string, ownId?: string): Promise<string> {
  const base = slugify(title, "story");
  await lockByName("story-slugs");
  const taken = await db().story.findMany({
    where: { slug: { startsWith: base }, id: { not: ownId } },
    select: { slug: true },
  });
  return firstFreeSlug(base, new Set(taken.map(({ slug }) => slug)));
}

function publicationTime(input: StoryInput, before: OwnStory | undefined, now: Date): Date | null {
  if (input.intent === "draft") return null;
  const existing = before?.publishedAt;
  if (!input.publishAt) return existing && existing <= now ? existing : now;
  // The form shows no seconds, so a time that was left alone is not quite the one stored.
  const untouched = existing && toLondonInput(existing) === toLondonInput(input.publishAt);
  return untouched ? existing : input.publishAt;
}

/** Rows that were left blank are dropped. */
function galleryOf(
  { gallery }: StoryInput,
  before: OwnStory | undefined,
): Prisma.GalleryImageCreateManyStoryInput[] {
  const savedIds = new Set(before?.gallery.map(({ file }) => file?.id));
  return gallery.flatMap(({ file, savedId, url, alt }, position) => {
    const refuse = (problem: string, field: string): UserError =>
      new UserError(`Picture ${position + 1} ${problem}`, {
        field: `gallery[${position}].${field}`,
      });

    if (file === undefined && savedId && !savedIds.has(savedId)) {
      throw refuse("is no longer in this story. Choose it again, or remove it.", "file");
    }
    const fileId = file === undefined ? savedId : file;
    if (fileId && url) throw refuse("has both a file and a link. Keep one of them.", "url");
    if (fileId || url) return { position, fileId, url, alt: alt ?? "" };
    if (alt && file !== null) throw refuse("needs a file or a link.", "file");
    return [];
  });
}

function changeBetween(before: StoryState | undefined, after: StoryState): Change {
  if (after === "draft") return before && before !== "draft" ? "unpublished" : "drafted";
  return before === "published" && after === "published" ? "updated" : after;
}

const titles: Record<Change, string> = {
  drafted: "Draft saved",
  scheduled: "Story scheduled",
  published: "Story published",
  updated: "Story saved",
  unpublished: "Story unpublished",
};

export function storySavedNotice({ change, publishedAt, hidden }: SavedStory): Notice {
  const title = titles[change];
  if (!publishedAt) {
    return { kind: "success", title, text: "It will not appear until you press Publish." };
  }
  if (hidden) {
    return {
      kind: "info",
      title: "Story saved",
      text: "It stays hidden until an admin allows it.",
    };
  }
  const text = `It will appear on ${formatDateTime(publishedAt)}.`;
  return { kind: "success", title, text: change === "scheduled" ? text : undefined };
}
