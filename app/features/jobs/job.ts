import type { Job } from "~/generated/prisma/client";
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

/** For a job whose employer or source gave none of those. */
export const unstatedType = "Other";

/** For an imported job that can be worked either way. */
export const fullOrPartTime = "Full or part time";

/** The stored types that a filter for this one finds. */
export function typesFoundBy(type: string): string[] {
  return type === "Full-time" || type === "Part-time" ? [type, fullOrPartTime] : [type];
}

export const workExperience: JobType = "Work experience";

/** The state that people see: an open job is closed once its deadline day has ended. */
export function currentState(
  job: { state: JobState; deadline: Date | string | null },
  now: Date,
): JobState {
  const expired = job.deadline !== null && dateToDay(job.deadline) < londonDay(now);
  return job.state === "open" && expired ? "closed" : job.state;
}

/** Selects `Places`. */
export const placesFields = { places: true, placesTaken: true, placesUsed: true } as const;

export type Places = Pick<Job, keyof typeof placesFields>;

/** A place does not come back when its placement is completed. */
export function placesGone({ placesTaken, placesUsed }: Places): number {
  return placesTaken + placesUsed;
}

/** Null unless it is work experience with a number of places. */
export function placesLeft(job: Places): number | null {
  return job.places && Math.max(job.places - placesGone(job), 0);
}
