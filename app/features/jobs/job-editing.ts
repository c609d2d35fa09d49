import { addDaysTo, londonDay } from "~/lib/dates";

export const mostQuestions = 5;
export const descriptionLimit = 8000;

const suggestedDaysOpen = 60;

export function suggestedDeadline(now: Date): string {
  return addDaysTo(londonDay(now), suggestedDaysOpen);
}
