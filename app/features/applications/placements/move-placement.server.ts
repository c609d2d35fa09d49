import { recordActivity } from "~/features/activity/record-activity.server";
import type { CalendarEvent } from "~/features/notifications/mail";
import { AgreeingParty, PlacementState } from "~/generated/prisma/enums";
import { dayToDate, londonDay } from "~/lib/dates";
import { UserError } from "~/lib/errors";
import { db, lockRow, Prisma } from "~/platform/db.server";
import { loadPlacement, type Placement } from "./load-placement.server";
import { hasBegun, isAgreed, statesLeadingTo } from "./placement";
import { calendarEntry, everyone, tell, whoConsented } from "./tell-everyone.server";
import { tellItIsOff, tellToWait, type Ending } from "./tell-it-is-off.server";
import { asSentences, practicalLines, safetyLines, uncheckedNote, type Terms } from "./terms";

/** The one place where a state changes. It says whether the move was allowed. */
export async function movePlacement(
  actorId: string | null,
  id: string,
  state: PlacementState,
  now: Date,
): Promise<boolean> {
  const { count } = await db().placement.updateMany({
    where: { applicationId: id, state: { in: statesLeadingTo(state) } },
    data: { state, remindedAt: null, interrupted: false, cancelReason: null },
  });
  if (count === 0) return false;
  await db().application.updateMany({ where: { id }, data: { updatedAt: now } });
  await dropProposal(id);
  if (state === "cancelled") await db().careNote.deleteMany({ where: { applicationId: id } });
  await recordActivity(actorId, "application.placement_moved", id, { state });
  return true;
}

export async function lapseAgreements(applicationId: string, party?: AgreeingParty): Promise<void> {
  await db().agreement.updateMany({ where: { applicationId, party }, data: { lapsed: true } });
}

export async function dropProposal(applicationId: string): Promise<void> {
  await db().placement.updateMany({
    where: { applicationId },
    data: { proposedTerms: Prisma.DbNull },
  });
  await db().agreement.updateMany({
    where: { applicationId, proposed: true },
    data: { lapsed: true },
  });
}

export async function saveTerms(applicationId: string, terms: Terms): Promise<void> {
  await db().placement.updateMany({
    where: { applicationId },
    data: { terms, startsOn: dayToDate(terms.startsOn), endsOn: dayToDate(terms.endsOn) },
  });
}

/** What was agreed before a cancellation counts for nothing in a new offer. */
export async function resetPlacement(actorId: string, id: string, now: Date): Promise<void> {
  if (!(await movePlacement(actorId, id, "offered", now))) return;
  await db().application.updateMany({ where: { id }, data: { offerAnswer: null } });
  await lapseAgreements(id);
  const blank = { terms: Prisma.DbNull, startsOn: null, endsOn: null, absences: [] };
  await db().placement.updateMany({
    where: { applicationId: id },
    data: { ...blank, revision: { increment: 1 } },
  });
}

export function tellDetails(
  placement: Placement,
  terms: Terms,
  subject: string,
  event?: CalendarEvent,
): Promise<void> {
  return tell(placement, everyone, (pupil, reader) => ({
    subject,
    paragraphs: [
      `${pupil} has work experience at ${placement.company.name}, and everybody has agreed to it.`,
      ...(placement.consent ? [`Consent was given by ${whoConsented(placement, reader)}.`] : []),
      ...asSentences([...practicalLines(terms), ...safetyLines(terms)]),
      uncheckedNote,
    ],
    event,
  }));
}

/** Takes it out of people's calendars, if it was in them. */
export async function unconfirm(
  actorId: string | null,
  placement: Placement,
  now: Date,
): Promise<CalendarEvent | undefined> {
  if (placement.placement?.state !== "confirmed" || !placement.terms) return undefined;
  await movePlacement(actorId, placement.id, "arranging", now);
  await db().placement.updateMany({
    where: { applicationId: placement.id },
    data: { interrupted: hasBegun("confirmed", placement.terms, londonDay(now)) },
  });
  return calendarEntry(placement, placement.terms, true);
}

/** The proposed terms, and the agreements to them, take the place of the old. */
async function adoptProposal(placement: Placement, terms: Terms, now: Date): Promise<Placement> {
  const { id: applicationId, company } = placement;
  await db().agreement.updateMany({
    where: { applicationId, proposed: false },
    data: { lapsed: true },
  });
  await db().agreement.updateMany({
    where: { applicationId, lapsed: false },
    data: { proposed: false },
  });
  await saveTerms(applicationId, terms);
  await dropProposal(applicationId);
  await tellDetails(
    placement,
    terms,
    `New details agreed: work experience at ${company.name}`,
    await calendarEntry(placement, terms, false),
  );
  return loadPlacement(applicationId, now);
}

/** Confirms a locked placement that everybody has agreed to, and undoes that for one where they no longer have. */
export async function settle(actorId: string | null, id: string, now: Date): Promise<Placement> {
  const placement = await loadPlacement(id, now);
  const { terms, stage, company, proposal, vouching } = placement;
  if (proposal && isAgreed({ ...placement, ...proposal }))
    return adoptProposal(placement, proposal.terms, now);
  if (stage !== "arranging" || !terms) return placement;

  if (isAgreed(placement) && (!vouching || vouching.isDone)) {
    await movePlacement(actorId, id, "confirmed", now);
    await tellDetails(
      placement,
      terms,
      `Confirmed: work experience at ${company.name}`,
      await calendarEntry(placement, terms, false),
    );
    return loadPlacement(id, now);
  }
  const event = await unconfirm(actorId, placement, now);
  if (event) await tellToWait(placement, event);
  return placement;
}

/** Cancels a locked application's placement, if it has one that is still on, which frees its place. */
export async function endPlacement(
  actorId: string | null,
  id: string,
  reason: string,
  now: Date,
  ending: Ending = {},
): Promise<void> {
  const placement = await loadPlacement(id, now);
  const { terms } = placement;
  const was = placement.placement?.state;
  if (!(await movePlacement(actorId, id, "cancelled", now))) return;
  await db().placement.updateMany({ where: { applicationId: id }, data: { cancelReason: reason } });
  // Until an offer is accepted, nobody has plans to undo.
  if (was === "offered") return;
  const event =
    was === "confirmed" && terms ? await calendarEntry(placement, terms, true) : undefined;
  await tellItIsOff(placement, reason, event, ending);
}

/** For the ways of ending an application, which cannot undo a week that has happened. */
export async function refuseIfOver(applicationId: string, now: Date): Promise<void> {
  const endsOn = { lt: dayToDate(londonDay(now)) };
  if (
    await db().placement.count({
      where: { applicationId, OR: [{ state: "completed" }, { state: "confirmed", endsOn }] },
    })
  ) {
    throw new UserError("This work experience has already taken place, so nothing was changed.", {
      status: 409,
    });
  }
}

/** One that is over is left to be completed. */
export async function endPlacements(
  where: Prisma.ApplicationWhereInput,
  reason: string,
  now: Date,
  ending: Ending = {},
): Promise<void> {
  const toCome = { OR: [{ endsOn: null }, { endsOn: { gte: dayToDate(londonDay(now)) } }] };
  const live = await db().application.findMany({
    where: { ...where, placement: { state: { in: statesLeadingTo("cancelled") }, ...toCome } },
    orderBy: { id: "asc" },
    select: { id: true },
  });
  for (const { id } of live) {
    await lockRow("applications", id);
    await endPlacement(null, id, reason, now, { isFinal: true, ...ending });
  }
}
