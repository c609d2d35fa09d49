import { placementDates, workingHours } from "~/features/jobs/advert";
import { day, dayToDate, formatDate } from "~/lib/dates";

/** What a company says once. */
export type Declaration = {
  insurer: string;
  policyNumber: string;
  insuredUntil: string;
  risks: string;
  supervisor: string;
};

/** What everybody agrees to. Its days are YYYY-MM-DD. */
export type Terms = Declaration & {
  startsOn: string;
  endsOn: string;
  hoursFrom: string;
  hoursTo: string;
  days: string[];
  meetingPlace: string;
  bring: string | null;
};

export const declarationFields = {
  insurer: true,
  policyNumber: true,
  insuredUntil: true,
  risks: true,
  supervisor: true,
} as const satisfies Record<keyof Declaration, true>;

export const uncheckedNote = "This is what the company has declared. We have not checked it.";
export const referenceLimit = 400;
export const termsTextLimit = 1000;

export function isInsured({
  insuredUntil,
  endsOn,
}: Pick<Terms, "insuredUntil" | "endsOn">): boolean {
  return insuredUntil >= endsOn;
}

/** From the first day to the last. */
export function spanInDays({ startsOn, endsOn }: Pick<Terms, "startsOn" | "endsOn">): number {
  return (dayToDate(endsOn).getTime() - dayToDate(startsOn).getTime()) / day + 1;
}

type Line = { label: string; value: string };

export function practicalLines(terms: Terms): Line[] {
  return [
    { label: "Dates", value: placementDates(terms) ?? "" },
    { label: "Hours", value: workingHours(terms) },
    { label: "Where to meet", value: terms.meetingPlace },
    { label: "What to bring", value: terms.bring ?? "Nothing special" },
    { label: "Supervisor", value: terms.supervisor },
  ];
}

export function safetyLines({ insurer, policyNumber, insuredUntil, risks }: Terms): Line[] {
  return [
    {
      label: "Employers' liability insurance",
      value: `${insurer}, policy ${policyNumber}, until ${formatDate(insuredUntil)}`,
    },
    { label: "Main risks, and how they are managed", value: risks },
  ];
}

export function asSentences(lines: Line[]): string[] {
  return lines.map(({ label, value }) => `${label}: ${value}`);
}
