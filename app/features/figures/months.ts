import { dayToDate, formatDate, londonDay } from "~/lib/dates";

// A month is written YYYY-MM.

const yearsOffered = 5;

function addMonths(month: string, count: number): string {
  const date = dayToDate(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

/** "Sep 2026" */
export function formatMonth(month: string): string {
  return formatDate(dayToDate(`${month}-01`)).replace("1 ", "");
}

/** The months that a year's figures can end with, newest first. Funders' years end at any time. */
export function closingMonths(now: Date): string[] {
  const thisMonth = londonDay(now).slice(0, 7);
  return Array.from({ length: yearsOffered * 12 }, (_, back) => addMonths(thisMonth, -back));
}

/** Twelve months, oldest first. They end with this month, unless another on offer is asked for. */
export function yearTo(asked: string | null, now: Date): string[] {
  const last = closingMonths(now).find((month) => month === asked) ?? londonDay(now).slice(0, 7);
  return Array.from({ length: 12 }, (_, index) => addMonths(last, index - 11));
}
