import { describeYear } from "~/features/schools/school-year";
import type { EncounterRequest } from "~/generated/prisma/client";
import type { RequestSide } from "~/generated/prisma/enums";
import { formatDay, formatTime, londonDay } from "~/lib/dates";
import { href, type Href } from "~/lib/href";
import { plural } from "~/lib/text/text";

export type Side = RequestSide;

export const otherSide = { school: "company", company: "school" } as const;

export function requestPath(side: Side, id: string): Href {
  return side === "school"
    ? href("/school/encounters/requests/:id", id)
    : href("/dashboard/schools/:id", id);
}

/** "Thursday 3 Sep 2026 at 2:05 PM" */
export function describeTime(time: Date | string): string {
  return `${formatDay(londonDay(new Date(time)))} at ${formatTime(time)}`;
}

type Request = Pick<
  EncounterRequest,
  "state" | "startsAt" | "proposedAt" | "waitingFor" | "encounterId" | "year7In" | "pupils"
>;

/** All that a company is told about the pupils. */
export function describePupils({ pupils, year7In, startsAt }: Request): string {
  return `${plural(pupils, "pupil")} in ${describeYear(year7In, londonDay(startsAt))}`;
}

export function isOpen({ state, encounterId }: Request): boolean {
  return (state === "asked" || state === "agreed") && !encounterId;
}

/** The time that somebody could accept. One whose day has gone by cannot be. */
export function liveProposal({ proposedAt }: Request, now: Date): Date | null {
  return proposedAt && londonDay(proposedAt) >= londonDay(now) ? proposedAt : null;
}

export function canBeRecorded(request: Request, now: Date): boolean {
  const hasCome = londonDay(request.startsAt) <= londonDay(now);
  return request.state === "agreed" && !request.encounterId && hasCome;
}

export const stageLabels = {
  answer: "Needs your answer",
  waiting: "Waiting for an answer",
  missed: "Not answered in time",
  agreed: "Agreed",
  confirm: "Confirm who came",
  done: "Took place",
  declined: "Declined",
  cancelled: "Cancelled",
};
export type Stage = keyof typeof stageLabels;

/** Where it stands, as one side sees it. */
export function stageOf(request: Request, side: Side, now: Date): Stage {
  const { state, waitingFor, encounterId } = request;
  if (state === "declined" || state === "cancelled") return state;
  if (encounterId) return "done";
  if (liveProposal(request, now)) return waitingFor === side ? "answer" : "waiting";
  if (state === "asked") return "missed";
  return side === "school" && canBeRecorded(request, now) ? "confirm" : "agreed";
}
