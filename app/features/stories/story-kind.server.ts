import { suspending } from "~/features/accounts/change-account.server";
import { publisher, type PublishedKind } from "~/features/companies/published-kind";
import { imageFields } from "~/features/files/image-fields";
import { removeUnusedFiles } from "~/features/files/remove-files.server";
import { href } from "~/lib/href";
import { db } from "~/platform/db.server";
import { storedLinks } from "./find-story.server";
import { publicStory } from "./visibility.server";

export const storyKind: PublishedKind = {
  plural: "Stories",
  consolePath: (id) => href("/admin/stories/:id", id),

  async find({ ids, companyId, word, pictureId, only }, range) {
    const stories = await db().story.findMany({
      where: {
        id: { in: ids },
        companyId,
        folded: word?.folded,
        ...(pictureId && {
          OR: [{ coverId: pictureId }, { gallery: { some: { fileId: pictureId } } }],
        }),
        ...(only && publicStory(only.now)),
      },
      orderBy: [{ updatedAt: "desc" }, { id: "asc" }],
      ...range,
      select: { id: true, title: true, slug: true, updatedAt: true, company: publisher },
    });
    return stories.map(({ slug, ...story }) => ({ ...story, path: href("/news/:slug", slug) }));
  },

  async copy(id) {
    const story = await db().story.findUniqueOrThrow({
      where: { id },
      include: {
        cover: imageFields,
        gallery: { include: { file: imageFields }, orderBy: { position: "asc" } },
      },
    });
    return {
      text: story.content,
      authorId: story.authorId,
      pictures: [story.cover, ...story.gallery.map(({ file }) => file)],
      content: {
        Summary: story.excerpt,
        Story: story.content,
        Video: story.videoUrl,
        Gallery: story.gallery.flatMap(({ alt, url }) => [alt, url]),
        Links: storedLinks.parse(story.links).flatMap(({ label, url }) => [label ?? null, url]),
      },
    };
  },

  setSuspended: async (id, at) => (await db().story.updateMany(suspending(id, at))).count > 0,

  // Their pictures go too: those may show people, and nobody would be left to remove them.
  async withdraw(companyId) {
    const where = { companyId };
    const stories = await db().story.findMany({
      where,
      select: { coverId: true, gallery: { select: { fileId: true } } },
    });
    await db().story.updateMany({ where, data: { publishedAt: null, coverId: null } });
    await db().galleryImage.deleteMany({ where: { story: where } });
    await removeUnusedFiles(
      stories.flatMap(({ coverId, gallery }) => [coverId, ...gallery.map(({ fileId }) => fileId)]),
    );
  },

  exported: {
    stories: { omit: { folded: true }, include: { company: { select: { name: true } } } },
  },
};
