import { tz } from "@date-fns/tz";
import { subMonths } from "date-fns/subMonths";

// Prisma filters for the sweeps.

export function olderThan(now: Date, milliseconds: number): { lte: Date } {
  return { lte: new Date(now.getTime() - milliseconds) };
}

export function monthsOld(now: Date, months: number): { lte: Date } {
  return { lte: new Date(subMonths(now, months, { in: tz("Europe/London") })) };
}
