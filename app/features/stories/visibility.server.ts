import { publicCompany } from "~/features/companies/visibility.server";
import { emptyCacheAtTimesIn } from "~/platform/cache/cache.server";
import type { Prisma } from "~/platform/db.server";

// A scheduled story appears when its time comes, with no change to its row.
emptyCacheAtTimesIn("stories", "published_at");

/** Published, with its time come, and from a company that may be seen. */
export function publicStory(now: Date): Prisma.StoryWhereInput {
  return { publishedAt: { lte: now }, suspendedAt: null, company: publicCompany };
}
