import { ageLimitLabels } from "~/features/accounts/account";
import { weekdayNames } from "~/features/travel/shift";
import { formatClock, formatDate } from "~/lib/dates";
import type { Wire } from "~/lib/wire";
import type { Prisma } from "~/platform/db.server";
import type { IconName } from "~/ui/pictures/icon";
import type { JobInput } from "./editing/job-form";

/** Selects what an employer writes. Its type names any field of the form that is missing here. */
export const advertFields = {
  title: true,
  jobType: true,
  location: true,
  postcode: true,
  salary: true,
  description: true,
  requiredSkills: true,
  deadline: true,
  youngestAgeBand: true,
  needsExperience: true,
  needsLicence: true,
  startsOn: true,
  endsOn: true,
  places: true,
  hoursFrom: true,
  hoursTo: true,
  days: true,
  questions: true,
  applyUrl: true,
} satisfies Record<Exclude<keyof JobInput, "intent" | "version">, true>;

export type Advert = Prisma.JobGetPayload<{ select: typeof advertFields }>;

export const excerptLength = 180;

/** When work experience runs: "5 Jul to 9 Jul 2027", "From 5 Jul 2027", or null if it is not fixed. */
export function placementDates({
  startsOn,
  endsOn,
}: Wire<Pick<Advert, "startsOn" | "endsOn">>): string | null {
  if (!startsOn) return null;
  const first = formatDate(startsOn);
  if (!endsOn) return `From ${first}`;
  const last = formatDate(endsOn);
  if (first === last) return first;
  const sameYear = first.slice(-4) === last.slice(-4);
  return `${sameYear ? first.slice(0, -5) : first} to ${last}`;
}

/** "Mon to Fri, 8:00 AM to 4:30 PM", or as much of that as is known. */
export function workingHours({
  hoursFrom,
  hoursTo,
  days,
}: Pick<Advert, "hoursFrom" | "hoursTo" | "days">): string {
  const isRun = days.length > 2 && weekdayNames.join().includes(days.join());
  return [
    isRun ? `${days[0]} to ${days.at(-1)}` : days.join(", "),
    hoursFrom && hoursTo && `${formatClock(hoursFrom)} to ${formatClock(hoursTo)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

export interface JobFact {
  label: string;
  value: string;
  icon?: IconName;
  /** Its part of the job's page. Search engines get those that have one. */
  part?: "overview" | "suitability" | "skills";
}

type Describe = (job: Wire<Advert>) => string | number | null | undefined;

const needed = (isNeeded: boolean): string => (isNeeded ? "Needed" : "Not needed");

/** How each field is put into words, for the job's page, the console, a report and search engines. */
const facts: Record<keyof Advert, (Omit<JobFact, "value"> & { value: Describe }) | null> = {
  title: null,
  description: null,
  endsOn: null,
  hoursTo: null,
  days: null,
  location: { label: "Location", value: (job) => job.location },
  postcode: { label: "Postcode", value: (job) => job.postcode },
  salary: { part: "overview", icon: "pay", label: "Salary", value: (job) => job.salary },
  jobType: { part: "overview", icon: "briefcase", label: "Job type", value: (job) => job.jobType },
  deadline: {
    part: "overview",
    icon: "calendar",
    label: "Deadline",
    value: (job) => job.deadline && formatDate(job.deadline),
  },
  hoursFrom: { part: "overview", icon: "clock", label: "Hours", value: workingHours },
  startsOn: { part: "overview", icon: "calendar", label: "Dates", value: placementDates },
  places: { part: "overview", icon: "people", label: "Places", value: (job) => job.places },
  youngestAgeBand: {
    part: "suitability",
    label: "Who can apply",
    value: (job) => ageLimitLabels[job.youngestAgeBand],
  },
  needsExperience: {
    part: "suitability",
    label: "Experience",
    value: (job) => needed(job.needsExperience),
  },
  needsLicence: {
    part: "suitability",
    label: "Driving licence",
    value: (job) => needed(job.needsLicence),
  },
  requiredSkills: {
    part: "skills",
    label: "Skills",
    value: (job) => job.requiredSkills.join(", "),
  },
  questions: { label: "Questions", value: (job) => job.questions.join(" ") },
  applyUrl: { label: "Link to apply", value: (job) => job.applyUrl },
};

/** Those that have a value. */
export function everyFact(job: Wire<Advert>): JobFact[] {
  return Object.values(facts).flatMap((fact) => {
    const value = fact?.value(job);
    return fact && value ? { ...fact, value: String(value) } : [];
  });
}
