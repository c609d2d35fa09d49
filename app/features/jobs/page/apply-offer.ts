import { type Actor, isOldEnough } from "~/features/accounts/account";
import type { Advert } from "../advert";
import { currentState, type JobState, type Places, placesLeft } from "../job";

/** What a job's page offers the person who is looking at it. */
export type ApplyOffer =
  "apply" | "sign-in" | "business" | "too-young" | "closed" | "full" | "preview";

export function applyOffer(
  job: Pick<Advert, "deadline" | "youngestAgeBand"> &
    Places & {
      state: JobState;
    },
  actor: Actor | null,
  now: Date,
): ApplyOffer {
  if (currentState(job, now) !== "open") return "closed";
  if (placesLeft(job) === 0) return "full";
  if (!actor) return "sign-in";
  if (actor.accountType === "business") return "business";
  if (actor.ageBand && !isOldEnough(actor.ageBand, job.youngestAgeBand)) return "too-young";
  return "apply";
}
