import { recordActivity } from "~/features/activity/record-activity.server";
import { placementDates } from "~/features/jobs/advert";
import type { CalendarEvent } from "~/features/notifications/mail";
import { AgreeingParty, PlacementState } from "~/generated/prisma/enums";
import { dayToDate, londonDay } from "~/lib/dates";
import { Refusal } from "~/lib/errors";
import { db, lockRow, Prisma } from "~/platform/db.server";
import { loadPlacement, type Placement } from "./load-placement.server";
import { isAgreed, statesLeadingTo } from "./placement";
import { calendarEntry, everyone, tell } from "./tell-everyone.server";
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
    data: { state, remindedAt: null },
  });
  if (count === 0) return false;
  await db().application.updateMany({ where: { id }, data: { updatedAt: now } });
  if (state === "completed" || state === "cancelled")
    await db().careNote.deleteMany({ where: { applicationId: id } });
  await recordActivity(actorId, "application.placement_moved", id, { state });
  return true;
}

export async function lapseAgreements(applicationId: string, party?: AgreeingParty): Promise<void> {
  await db().agreement.updateMany({ where: { applicationId, party }, data: { lapsed: true } });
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
  return tell(placement, everyone, (pupil) => ({
    subject,
    paragraphs: [
      `${pupil} has work experience at ${placement.company.name}, and everybody has agreed to it.`,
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
  return calendarEntry(placement, placement.terms, true);
}

/** Confirms a locked placement that everybody has agreed to, and undoes that for one where they no longer have. */
export async function settle(actorId: string | null, id: string, now: Date): Promise<Placement> {
  const placement = await loadPlacement(id, now);
  const { terms, stage, company } = placement;
  if (stage !== "arranging" || !terms) return placement;

  if (isAgreed(placement)) {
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
  if (event) {
    await tell(placement, everyone, (pupil) => ({
      subject: `No longer confirmed: work experience at ${company.name}`,
      paragraphs: [
        `${pupil} should not go until a parent's or teacher's agreement is in place again. The placement's page says whose step is next.`,
      ],
      event,
    }));
  }
  return placement;
}

/** Cancels a locked application's placement, if it has one that is still on, which frees its place. */
export async function endPlacement(
  actorId: string | null,
  id: string,
  reason: string,
  now: Date,
): Promise<void> {
  const placement = await loadPlacement(id, now);
  const { terms, company } = placement;
  const was = placement.placement?.state;
  // Until an offer is accepted, nobody has plans to undo.
  if (!(await movePlacement(actorId, id, "cancelled", now)) || was === "offered") return;
  const event =
    was === "confirmed" && terms ? await calendarEntry(placement, terms, true) : undefined;
  await tell(placement, everyone, (pupil) => ({
    subject: `Cancelled: work experience at ${company.name}`,
    paragraphs: [
      `${pupil} no longer has this placement${terms ? `, for ${placementDates(terms)}` : ""}, and should not go.`,
      reason,
    ],
    // Its own page may have gone.
    action: undefined,
    event,
  }));
}

/** For the ways of ending an application, which cannot undo a week that has happened. */
export async function refuseIfOver(applicationId: string, now: Date): Promise<void> {
  const endsOn = { lt: dayToDate(londonDay(now)) };
  if (
    await db().placement.count({
      where: { applicationId, OR: [{ state: "completed" }, { state: "confirmed", endsOn }] },
    })
  ) {
    throw new Refusal("This work experience has already taken place, so nothing was changed.", {
      status: 409,
    });
  }
}

/** One that is over is left to be completed. */
export async function endPlacements(
  where: Prisma.ApplicationWhereInput,
  reason: string,
  now: Date,
): Promise<void> {
  const toCome = { OR: [{ endsOn: null }, { endsOn: { gte: dayToDate(londonDay(now)) } }] };
  const live = await db().application.findMany({
    where: { ...where, placement: { state: { in: statesLeadingTo("cancelled") }, ...toCome } },
    orderBy: { id: "asc" },
    select: { id: true },
  });
  for (const { id } of live) {
    await lockRow("applications", id);
    await endPlacement(null, id, reason, now);
  }
}
