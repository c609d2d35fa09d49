import type { JobState } from "~/generated/prisma/enums";
import { dateToDay, londonDay } from "~/lib/dates";

export type { JobState };

export const jobTypes = [
  "Full-time",
  "Part-time",
  "Contract",
  "Internship",
  "Apprenticeship",
  "Seasonal",
  "Work experience",
] as const;

export type JobType = (typeof jobTypes)[number];

/** For an imported job whose source gave none of those. */
export const unstatedType = "Other";

export const workExperience: JobType = "Work experience";

/** The state that people see: an open job is closed once its deadline day has ended. */
export function currentState(
  job: { state: JobState; deadline: Date | string | null },
  now: Date,
): JobState {
  const expired = job.deadline !== null && dateToDay(job.deadline) < londonDay(now);
  return job.state === "open" && expired ? "closed" : job.state;
}

/** Null unless it is work experience with a number of places. */
export function placesLeft(job: { places: number | null; placesTaken: number }): number | null {
  return job.places && Math.max(job.places - job.placesTaken, 0);
}
