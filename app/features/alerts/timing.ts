import { digestHour } from "~/features/notifications/preferences";
import { addDaysTo, dayToDate, londonDay, londonTime } from "~/lib/dates";
import { found } from "~/lib/errors";
import type { AlertFrequency } from "./alert";

/** Before the daily digest, so that people who have chosen one hear on the same morning. */
const sendingHour = digestHour - 1;

/** How long before its closing date a saved job gets its reminder. */
export const reminderDays = 3;

function morningOf(day: string): Date {
  return found(londonTime(`${day}T${String(sendingHour).padStart(2, "0")}:00`));
}

/** The latest time, up to now, at which mail of this frequency fell due. */
export function lastSendingTime(frequency: AlertFrequency, now: Date): Date {
  const today = londonDay(now);
  const day = morningOf(today) <= now ? today : addDaysTo(today, -1);
  const daysSinceMonday = (dayToDate(day).getUTCDay() + 6) % 7;
  return morningOf(frequency === "daily" ? day : addDaysTo(day, -daysSinceMonday));
}
