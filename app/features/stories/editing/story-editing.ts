export const contentLimit = 20_000;
export const excerptLimit = 300;
export const mostPictures = 12;
export const mostLinks = 10;

export type StoryState = "draft" | "scheduled" | "published";

export function storyState(publishedAt: Date | null, now: Date): StoryState {
  if (!publishedAt) return "draft";
  return publishedAt > now ? "scheduled" : "published";
}
