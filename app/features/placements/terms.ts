import { placementDates, workingHours } from "~/features/jobs/advert";
import { weekdayNames } from "~/features/travel/shift";
import { addDaysTo, day, dayToDate, formatDate, weekdayOf } from "~/lib/dates";
import { formatPhone } from "~/lib/text/phone";
import type { Terms } from "./stored-terms";

/** With no days ticked, it may be on any from the first to the last. */
export type Dates = Pick<Terms, "startsOn" | "endsOn" | "days">;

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

export function isOn({ startsOn, endsOn, days }: Dates, date: string): boolean {
  const weekday = weekdayNames.at(weekdayOf(date) - 1);
  return (
    startsOn <= date &&
    date <= endsOn &&
    (days.length === 0 || days.some((name) => name === weekday))
  );
}

function datesOf(dates: Dates): string[] {
  return Array.from({ length: spanInDays(dates) }, (_, index) =>
    addDaysTo(dates.startsOn, index),
  ).filter((date) => isOn(dates, date));
}

export function shareADay(one: Dates, other: Dates): boolean {
  return datesOf(one).some((date) => isOn(other, date));
}

/** One that lasts over a week, with no days ticked, is not expected to include weekends. */
export function expectedDays(dates: Dates): number {
  const skipsWeekends = dates.days.length === 0 && spanInDays(dates) > 7;
  return datesOf(skipsWeekends ? { ...dates, days: weekdayNames.slice(0, 5) } : dates).length;
}

/** Whether changing a term needs everybody's agreement again. Other changes are only announced. */
const needsAgreement: Record<keyof Terms, boolean> = {
  startsOn: true,
  endsOn: true,
  hoursFrom: true,
  hoursTo: true,
  days: true,
  meetingPlace: true,
  address: true,
  town: true,
  postcode: true,
  work: true,
  risks: true,
  insurer: true,
  supervisor: true,
  bring: false,
  phone: false,
  policyNumber: false,
  insuredUntil: false,
};

export function changedTerms(before: Terms, after: Terms): (keyof Terms)[] {
  return (Object.keys(needsAgreement) as (keyof Terms)[]).filter(
    (key) => String(before[key] ?? "") !== String(after[key] ?? ""),
  );
}

export function needsAgreeingAgain(before: Terms, after: Terms): boolean {
  return changedTerms(before, after).some((key) => needsAgreement[key]);
}

/** The agreed terms, with those parts of an edit that need nobody's agreement. */
export function withMinorChanges(agreed: Terms, edited: Terms): Terms {
  const { bring, phone, insurer, policyNumber, insuredUntil } = edited;
  const stillCovers = insurer === agreed.insurer && isInsured({ ...agreed, insuredUntil });
  return { ...agreed, bring, phone, ...(stillCovers && { policyNumber, insuredUntil }) };
}

type Line = { label: string; value: string };

export function workplaceOf({ address, town, postcode }: Terms): string | null {
  return address ? [address, town, postcode].filter(Boolean).join(", ") : null;
}

export function practicalLines(terms: Terms): Line[] {
  const workplace = workplaceOf(terms);
  return [
    { label: "Dates", value: placementDates(terms) ?? "" },
    { label: "Hours", value: workingHours(terms) },
    ...(workplace ? [{ label: "Workplace", value: workplace }] : []),
    ...(terms.phone ? [{ label: "Phone", value: formatPhone(terms.phone) }] : []),
    { label: "Where to meet", value: terms.meetingPlace },
    ...(terms.work ? [{ label: "The work", value: terms.work }] : []),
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

/** The lines that read differently now, or all of them if there were none before. */
export function changedLines(before: Terms | null, after: Terms): Line[] {
  const linesOf = (terms: Terms): Line[] => [...practicalLines(terms), ...safetyLines(terms)];
  const was = before ? linesOf(before) : [];
  const now = linesOf(after);
  const removed = was.filter(({ label }) => !now.some((line) => line.label === label));
  return [
    ...now.filter(
      (line) => !was.some((old) => old.label === line.label && old.value === line.value),
    ),
    ...removed.map(({ label }) => ({ label, value: "Not stated" })),
  ];
}

export function asSentences(lines: Line[]): string[] {
  return lines.map(({ label, value }) => `${label}: ${value}`);
}
