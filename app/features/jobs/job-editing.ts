import { addDaysTo, londonDay } from "~/lib/dates";

export const mostQuestions = 5;
export const descriptionLimit = 8000;

const suggestedDaysOpen = 60;
const suggestedExtraDays = 30;

export function suggestedDeadline(now: Date): string {
  return addDaysTo(londonDay(now), suggestedDaysOpen);
}

/** A month more, from the closing date or from today if that is later. */
export function suggestedExtension(deadline: Date | null, now: Date): string {
  return addDaysTo(londonDay(deadline && deadline > now ? deadline : now), suggestedExtraDays);
}
