import type { Staff } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { londonDay } from "~/lib/dates";
import { Conflict, found, UserError } from "~/lib/errors";
import { couldBeIdentifier } from "~/lib/identifier";
import { retention } from "~/lib/retention";
import { monthsOld } from "~/platform/cut-offs.server";
import { db, lockByName, transaction, type Prisma } from "~/platform/db.server";
import type { TimeInput } from "../encounter-forms";
import { readTime, refusePupilNames } from "./ask-company.server";
import {
  forSchool,
  fromToday,
  loadRequest,
  nameOf,
  withSides,
  type LoadedRequest,
  type Party,
} from "./find-requests.server";
import { canBeRecorded, describeTime, isOpen, liveProposal, otherSide, type Side } from "./request";
import { tellSides } from "./tell-sides.server";

const bothSides: Side[] = ["school", "company"];
const answered = { proposedAt: null, waitingFor: null };

function outOfDate(): UserError {
  return new Conflict("This has changed since you opened it. Please look at it again.");
}

async function lockOpenRequest(party: Party, id: string): Promise<LoadedRequest> {
  if (couldBeIdentifier(id)) await lockByName(`request:${id}`);
  const request = found(await loadRequest(party, id));
  if (!isOpen(request)) throw outOfDate();
  return request;
}

function change(
  id: string,
  data: Prisma.EncounterRequestUncheckedUpdateInput,
): Promise<LoadedRequest> {
  return db().encounterRequest.update({ where: { id }, data, include: withSides });
}

function log(party: Party, { id, schoolId }: LoadedRequest, answer: string): Promise<void> {
  return recordActivity(party.id, "school.request_answered", schoolId, { requestId: id, answer });
}

/** `seen` is the time that the person was shown. */
export function acceptRequest(party: Party, id: string, seen: string, now: Date): Promise<void> {
  return transaction(async () => {
    const before = await lockOpenRequest(party, id);
    const startsAt = liveProposal(before, now);
    if (before.waitingFor !== party.side || startsAt?.toISOString() !== seen) throw outOfDate();
    const request = await change(id, { ...answered, state: "agreed", startsAt });
    await log(party, request, "accepted");
    await tellSides(request, bothSides, {
      label: before.state === "agreed" ? "Moved" : "Agreed",
      paragraphs: [
        `${nameOf(party.side, request)} has accepted. The attachment puts it in your calendar.`,
      ],
      calendar: "add",
    });
  });
}

export function suggestTime(party: Party, id: string, input: TimeInput, now: Date): Promise<void> {
  return transaction(async () => {
    const { state, company, startsAt, ...before } = await lockOpenRequest(party, id);
    if (!company?.isPublic) throw new Conflict("This company is not on the site now.");
    const proposedAt = readTime(input, now);
    const isAgreed = state === "agreed";
    const standing = [isAgreed ? startsAt : null, before.proposedAt];
    if (standing.some((time) => time?.getTime() === proposedAt.getTime()))
      throw new UserError("Choose a different date or time.", { field: "date" });

    const waitingFor = otherSide[party.side];
    const request = await change(id, {
      proposedAt,
      waitingFor,
      startsAt: isAgreed ? startsAt : proposedAt,
    });
    await log(party, request, "suggested");
    const name = nameOf(party.side, request);
    await tellSides(request, [waitingFor], {
      label: "Another date",
      paragraphs: [
        isAgreed
          ? `${name} asks to move it to ${describeTime(proposedAt)}. It stays as agreed unless you accept.`
          : `${name} suggests this in place of ${describeTime(startsAt)}.`,
      ],
      button: "Give your answer",
    });
  });
}

/** Turns down a move, which leaves the agreed time standing. */
export function keepTime(party: Party, id: string): Promise<void> {
  return transaction(async () => {
    const { state, waitingFor } = await lockOpenRequest(party, id);
    if (state !== "agreed" || waitingFor !== party.side) throw outOfDate();
    const request = await change(id, answered);
    await log(party, request, "kept");
    await tellSides(request, [otherSide[party.side]], {
      label: "Not moved",
      paragraphs: [`${nameOf(party.side, request)} cannot move it, so it stays as agreed.`],
    });
  });
}

interface Ending {
  state: "declined" | "cancelled";
  reason: string | null;
  sentence: string;
  sides: Side[];
}

async function end(before: LoadedRequest, ending: Ending, now: Date): Promise<void> {
  const { state, reason, sentence, sides } = ending;
  const request = await change(before.id, { ...answered, state, reason });
  // Once its day has gone by, nobody has plans to undo.
  if (londonDay(request.startsAt) < londonDay(now) && !liveProposal(before, now)) return;
  await tellSides(request, sides, {
    label: state === "declined" ? "Declined" : "Cancelled",
    paragraphs: [sentence],
    quote: reason,
    calendar: before.state === "agreed" ? "remove" : undefined,
  });
}

/** Declines what this side was asked, or else cancels it. */
export function callOff(party: Party, id: string, reason: string | null, now: Date): Promise<void> {
  return transaction(async () => {
    const request = await lockOpenRequest(party, id);
    const { side } = party;
    if (side === "school") await refusePupilNames(request.schoolId, "reason", reason);
    const isAgreed = request.state === "agreed";
    const state = !isAgreed && request.waitingFor === side ? "declined" : "cancelled";
    // Otherwise a company could stop a school from recording what has happened.
    if (side === "company" && isAgreed && londonDay(request.startsAt) < londonDay(now))
      throw new Conflict("Its day has gone by, so only the school can cancel it.");
    const sentence = `${nameOf(side, request)} has ${state} it.`;
    const sides = isAgreed ? bothSides : [otherSide[side]];
    await end(request, { state, reason, sentence, sides }, now);
    await log(party, request, state);
  });
}

/** For a school or company that is leaving the site. What has already happened can still be recorded. */
export async function callOffRequests(
  where: Party["where"],
  reason: string,
  now: Date,
  { keepFromCompany = false } = {},
): Promise<void> {
  const sides: Side[] = keepFromCompany ? ["school"] : bothSides;
  const toCome = await db().encounterRequest.findMany({
    where: {
      ...where,
      encounterId: null,
      OR: [{ state: "asked" }, { state: "agreed", startsAt: fromToday(now) }],
    },
    orderBy: { id: "asc" },
    select: { id: true },
  });
  for (const { id } of toCome) {
    await lockByName(`request:${id}`);
    const request = await db().encounterRequest.findUnique({ where: { id }, include: withSides });
    if (request && isOpen(request))
      await end(request, { state: "cancelled", reason, sentence: "It is off.", sides }, now);
  }
}

export async function markRecorded(
  staff: Staff,
  id: string,
  encounterId: string,
  now: Date,
): Promise<void> {
  await lockByName(`request:${id}`);
  const request = found(await loadRequest(forSchool(staff), id));
  if (request.encounterId)
    throw new Conflict("This has already been recorded. Find it under Talks and visits.");
  if (!canBeRecorded(request, now)) throw outOfDate();
  await change(id, { ...answered, encounterId });
}

export async function moveRequests(fromId: string, intoId: string): Promise<void> {
  await db().encounterRequest.updateMany({
    where: { companyId: fromId },
    data: { companyId: intoId },
  });
}

export async function purgeRequests(now: Date): Promise<void> {
  await db().encounterRequest.deleteMany({
    where: { startsAt: monthsOld(now, retention.schoolRequestMonths) },
  });
}
