import { z } from "zod";
import { imageFields } from "~/features/files/image-fields";
import { truncate } from "~/lib/text/text";
import { parseWebAddress } from "~/lib/text/web-address";
import { db, type Prisma } from "~/platform/db.server";
import { summaryFields } from "./list-stories.server";
import type { MediaChoice } from "./media";
import type { GalleryPicture, ShownStory, StoryLink } from "./story";
import { plainExcerpt, renderStoryBody } from "./story-body.server";
import { parseVideo } from "./video";
import { publicStory } from "./visibility.server";

const descriptionLength = 160;
export const storedLinks = z.array(z.object({ label: z.string().nullish(), url: z.string() }));

export function findPublicStory(
  slug: string,
  media: MediaChoice,
  now: Date,
): Promise<ShownStory | null> {
  return findStory({ ...publicStory(now), slug }, media);
}

/** One of a company's own stories, published or not. */
export function findStoryToPreview(
  companyId: string,
  id: string,
  media: MediaChoice,
): Promise<ShownStory | null> {
  return findStory({ companyId, id }, media);
}

async function findStory(
  where: Prisma.StoryWhereInput,
  media: MediaChoice,
): Promise<ShownStory | null> {
  const row = await db().story.findFirst({
    where,
    select: {
      ...summaryFields,
      id: true,
      updatedAt: true,
      videoUrl: true,
      links: true,
      gallery: {
        select: { alt: true, url: true, file: imageFields },
        orderBy: { position: "asc" },
      },
    },
  });
  if (!row) return null;
  const { content, videoUrl, links, gallery, ...story } = row;
  return {
    ...story,
    media,
    description: story.excerpt
      ? truncate(story.excerpt, descriptionLength)
      : plainExcerpt(content, descriptionLength),
    html: renderStoryBody(content, media),
    video: parseVideo(videoUrl ?? "") ?? null,
    links: storedLinks.parse(links).flatMap(({ label, url: typed }): StoryLink[] => {
      const url = parseWebAddress(typed);
      return url ? [{ url, label: label?.trim() ? label : url }] : [];
    }),
    gallery: gallery.flatMap(({ alt, file, url: typed }): GalleryPicture[] => {
      if (file) return [{ alt, image: file }];
      const url = parseWebAddress(typed ?? "");
      return url ? [{ alt, url }] : [];
    }),
  };
}
