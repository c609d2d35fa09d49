import { publicCompany } from "~/features/companies/visibility.server";
import type { Prisma } from "~/platform/db.server";

/** Published, with its time come, and from a company that may be seen. */
export function publicStory(now: Date): Prisma.StoryWhereInput {
  return { publishedAt: { lte: now }, suspendedAt: null, company: publicCompany };
}
