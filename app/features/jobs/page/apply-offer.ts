import { type Actor, type AgeBand, isOldEnough } from "~/features/accounts/account";
import { currentState, type JobState } from "../job";

/** What a job's page offers the person who is looking at it. */
export type ApplyOffer = "apply" | "sign-in" | "business" | "too-young" | "closed" | "preview";

export function applyOffer(
  job: { state: JobState; deadline: Date | null; youngestAgeBand: AgeBand },
  actor: Actor | null,
  now: Date,
): ApplyOffer {
  if (currentState(job, now) !== "open") return "closed";
  if (!actor) return "sign-in";
  if (actor.accountType === "business") return "business";
  if (actor.ageBand && !isOldEnough(actor.ageBand, job.youngestAgeBand)) return "too-young";
  return "apply";
}
