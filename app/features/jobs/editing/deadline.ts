import { addDaysTo, dayToDate, londonDay } from "~/lib/dates";
import { UserError } from "~/lib/errors";

/** Further off than this, the year was probably mistyped. */
const mostDaysAhead = 2 * 366;

export function deadlineDate(day: string | null): Date | null {
  return day === null ? null : dayToDate(day);
}

/** Refuses a closing date that would not leave the job open. */
export function checkDeadline(day: string | null, now: Date): void {
  if (day === null) return;
  const today = londonDay(now);
  if (day < today) {
    throw new UserError("The closing date must be today or later.", { field: "deadline" });
  }
  if (day > addDaysTo(today, mostDaysAhead)) {
    throw new UserError("The closing date must be within two years. Leave it empty for no end.", {
      field: "deadline",
    });
  }
}
