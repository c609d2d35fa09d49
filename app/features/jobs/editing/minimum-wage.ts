import { formatDate } from "~/lib/dates";
import { workExperience } from "../job";
import { parseSalary } from "../salary";
import type { JobInput } from "./job-form";

/** The National Minimum Wage by the hour, newest first. It rises each April: add the new rates here. */
const rates = [
  { from: "2026-04-01", until: "2027-03-31", apprentice: 8, young: 8, adult: 10.85, from21: 12.71 },
] as const;

/** Nobody calls fewer hours than this full-time, and an apprentice normally works at least as many. */
const leastFullTime = 30;
const weeksIn = { week: 1, month: 52 / 12, year: 52 };

type Terms = Pick<JobInput, "salary" | "youngestAgeBand" | "hoursPerWeek"> & { jobType: string };

const pounds = (sum: number): string => `£${sum.toFixed(2)}`;

/** Words for an employer whose pay is below the law's least for anybody who could apply. */
export function lowPayWarning(
  { jobType, salary, youngestAgeBand, hoursPerWeek }: Terms,
  today: string,
): string | null {
  const pay = salary === null ? undefined : parseSalary(salary);
  const least = pay?.min ?? pay?.max;
  // Work experience for a pupil or a student is exempt, and a day has no set length.
  if (!pay || !least || jobType === workExperience || pay.period === "day") return null;
  const isApprentice = jobType === "Apprenticeship";
  const hours = hoursPerWeek ?? (isApprentice || jobType === "Full-time" ? leastFullTime : NaN);
  const hourly = pay.period === "hour" ? least : least / weeksIn[pay.period] / hours;

  const table = rates.find(({ from }) => from <= today) ?? rates[0];
  const isAdult = youngestAgeBand === "adult";
  const [minimum, who] = isApprentice
    ? [table.apprentice, "an apprentice"]
    : [isAdult ? table.adult : table.young, isAdult ? "ages 18 to 20" : "under-18s"];
  if (!(hourly < minimum - 0.005)) return null;
  return [
    pay.period !== "hour" && `At ${hours} hours a week, that is ${pounds(hourly)} an hour.`,
    `The legal minimum for ${who} is ${pounds(minimum)} an hour${isApprentice ? "" : `, and ${pounds(table.from21)} from 21`}.`,
    today > table.until &&
      `These rates ended on ${formatDate(table.until)}, so check the new ones on GOV.UK.`,
  ]
    .filter(Boolean)
    .join(" ");
}
