import type { Company, Story } from "~/generated/prisma/client";
import type { ImageRef } from "~/lib/image";
import { site } from "~/site";
import type { MediaChoice } from "./media";
import type { Video } from "./video";

export type StoryCompany = Pick<Company, "id" | "slug" | "name" | "sector" | "town" | "website"> & {
  logo: ImageRef | null;
};

/** What a card shows. */
export interface StorySummary extends Pick<Story, "slug" | "title" | "town" | "publishedAt"> {
  excerpt: string;
  cover: ImageRef | null;
  company: StoryCompany;
}

/** What narrows the news page and its feed. */
export interface StoryFilters {
  town?: string;
  company?: Pick<StoryCompany, "id" | "slug" | "name">;
}

export interface StoryLink {
  label: string;
  url: string;
}

export type GalleryPicture = { alt: string } & ({ image: ImageRef } | { url: string });

/** A whole story, made safe to show. */
export interface ShownStory extends Omit<StorySummary, "excerpt"> {
  id: string;
  /** Only as its author wrote it. */
  excerpt: string | null;
  /** For search engines and shared links. */
  description: string;
  updatedAt: Date;
  html: string;
  video: Video | null;
  gallery: GalleryPicture[];
  links: StoryLink[];
  media: MediaChoice;
}

export const newsIntro = `What the makers of ${site.region} are building, and who is building it.`;
