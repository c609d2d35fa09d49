import { ReportSubject } from "~/generated/prisma/enums";

export type { ReportSubject };

export const detailsLimit = 2000;
export const noteLimit = 2000;

export const subjectLabels = Object.fromEntries(
  Object.values(ReportSubject).map((subject) => [
    subject,
    subject.charAt(0).toUpperCase() + subject.slice(1),
  ]),
) as Record<ReportSubject, string>;

export const reasonLabels = {
  unsafe: "It makes me feel unsafe, or could put a young person at risk",
  abusive: "It is rude, hateful or bullying",
  scam: "It looks like a scam, or asks for money",
  wrong: "It is untrue or misleading",
  other: "Something else",
};

export const outcomeLabels = {
  none: "No action was needed",
  advised: "Spoke to those involved",
  removed: "Content hidden or removed",
  suspended: "Person or company suspended",
  referred: "Passed to the police or children's services",
};

export type Reason = keyof typeof reasonLabels;
export type Outcome = keyof typeof outcomeLabels;

/** A stored reason or outcome may be one that is no longer offered. */
export function labelOf(labels: Record<string, string>, key: string): string {
  return labels[key] ?? key;
}

/** What was reported and who was behind it, as they stood at the time. */
export type Evidence = {
  title: string;
  company: { id: string; name: string };
  /** For a message. */
  applicationId?: string;
  content: { label: string; text: string }[];
  people: { role: string; id: string; name: string; email: string }[];
};
