import type { Prisma } from "~/generated/prisma/client";
import { day } from "~/lib/dates";

const fewestAnswers = 5;
/** An application that has waited this long counts as one that was never answered. */
const ignoredAfterDays = 14;

const waitFields = { appliedAt: true, answeredAt: true } satisfies Prisma.ApplicationSelect;
type Wait = Prisma.ApplicationGetPayload<{ select: typeof waitFields }>;

/**
 * Selects the latest applications that a company answered or ignored. They come from an index, in
 * the query that reads the company, so the cost does not grow with its inbox.
 */
export function latestWaits(now: Date): Omit<
  Prisma.Company$applicationsArgs,
  "select" | "include" | "omit"
> & {
  select: typeof waitFields;
} {
  const ignored = {
    appliedAt: { lt: new Date(now.getTime() - ignoredAfterDays * day) },
    status: { not: "withdrawn" },
  } as const;
  return {
    where: { OR: [{ answeredAt: { not: null } }, ignored] },
    orderBy: { appliedAt: "desc" },
    take: 20,
    select: waitFields,
  };
}

/** The median wait, rounded up: "within 3 days". Null unless it has answered several, and most. */
export function usualReplyTime(applications: Wait[]): string | null {
  const waits = applications
    .flatMap(({ appliedAt, answeredAt }) =>
      answeredAt ? answeredAt.getTime() - appliedAt.getTime() : [],
    )
    .sort((a, b) => a - b);
  // Those that were ignored have waited longest of all.
  const median = waits[Math.floor(applications.length / 2)];
  if (median === undefined || waits.length < fewestAnswers) return null;

  const days = Math.ceil(median / day);
  if (days <= 1) return "within a day";
  if (days < 7) return `within ${days} days`;
  return days === 7 ? "within a week" : `within ${Math.ceil(days / 7)} weeks`;
}
