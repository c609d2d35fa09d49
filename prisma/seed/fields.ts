import { addDaysTo, day, dayToDate, londonDay } from "~/lib/dates";
import { parseSalary } from "~/features/jobs/salary";
import type { Prisma } from "~/platform/db.server";

export function daysBefore(now: Date, days: number): Date {
  return new Date(now.getTime() - days * day);
}

/** The value for a date column, this many days from today. */
export function dayFromToday(now: Date, days: number): Date {
  return dayToDate(addDaysTo(londonDay(now), days));
}

type SalaryFields = Pick<
  Prisma.JobCreateManyInput,
  "salary" | "salaryMin" | "salaryMax" | "salaryPeriod"
>;

export function salaryFields(salary: string | undefined): SalaryFields {
  const pay = parseSalary(salary ?? "");
  return { salary, salaryMin: pay?.min, salaryMax: pay?.max, salaryPeriod: pay?.period };
}
