import { digestHour } from "~/features/notifications/preferences";
import { addDaysTo, dayToDate, lastDayToReach, londonHour } from "~/lib/dates";
import type { AlertFrequency } from "./alert";

/** Before the daily digest, so that people who have chosen one hear on the same morning. */
const sendingHour = digestHour - 1;

/** How long before its closing date a saved job gets its reminder. */
export const reminderDays = 3;

/** The latest time, up to now, at which mail of this frequency fell due. */
export function lastSendingTime(frequency: AlertFrequency, now: Date): Date {
  const day = lastDayToReach(sendingHour, now);
  const daysSinceMonday = (dayToDate(day).getUTCDay() + 6) % 7;
  return londonHour(frequency === "daily" ? day : addDaysTo(day, -daysSinceMonday), sendingHour);
}
