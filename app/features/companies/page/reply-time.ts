import type { Prisma } from "~/generated/prisma/client";
import { day } from "~/lib/dates";

const fewestAnswers = 5;

/**
 * Selects a company's latest answers: `applications: latestAnswers`. They come from an index, in
 * the query that reads the company, so the cost does not grow with its inbox.
 */
export const latestAnswers = {
  where: { answeredAt: { not: null } },
  orderBy: { answeredAt: "desc" },
  take: 20,
  select: { appliedAt: true, answeredAt: true },
} satisfies Prisma.Company$applicationsArgs;

type Answered = Prisma.ApplicationGetPayload<typeof latestAnswers>;

/** The median wait, rounded up: "within 3 days". Null while there are too few answers to say. */
export function usualReplyTime(answers: Answered[]): string | null {
  const waits = answers
    .flatMap(({ appliedAt, answeredAt }) =>
      answeredAt ? answeredAt.getTime() - appliedAt.getTime() : [],
    )
    .sort((a, b) => a - b);
  const median = waits[Math.floor(waits.length / 2)];
  if (median === undefined || waits.length < fewestAnswers) return null;

  const days = Math.ceil(median / day);
  if (days <= 1) return "within a day";
  if (days < 7) return `within ${days} days`;
  return days === 7 ? "within a week" : `within ${Math.ceil(days / 7)} weeks`;
}
