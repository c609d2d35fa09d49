import { recordActivity } from "~/features/activity/record-activity.server";
import { changeApplication } from "~/features/applications/move-application.server";
import type { CalendarEvent } from "~/features/notifications/mail";
import { PlacementState } from "~/generated/prisma/enums";
import { dayToDate, londonDay } from "~/lib/dates";
import { db, lockRow, Prisma } from "~/platform/db.server";
import { calendarEntry } from "./calendar.server";
import { loadPlacement, type Placement } from "./load-placement.server";
import { hasBegun, hasLapsed, isAgreed, statesLeadingTo } from "./placement";
import type { Terms } from "./stored-terms";
import { tellDetails, tellToWait } from "./telling/announce.server";
import { about } from "./telling/tell-everyone.server";

/** Its application comes first, as it does wherever the two change together. */
export async function lockPlacement(id: string): Promise<void> {
  await lockRow("applications", id);
  await lockRow("placements", id);
}

export async function changePlacement(
  id: string,
  data: Omit<Prisma.PlacementUpdateManyMutationInput, "state">,
): Promise<void> {
  await db().placement.updateMany({ where: { id }, data });
}

/** The one place where a state changes. It says whether the move was allowed. */
export async function setState(id: string, state: PlacementState): Promise<boolean> {
  const { count } = await db().placement.updateMany({
    where: { id, state: { in: statesLeadingTo(state) } },
    data: {
      state,
      remindedAt: null,
      waitingFor: null,
      waitingSince: null,
      interrupted: false,
      cancelReason: null,
    },
  });
  return count > 0;
}

/** Changes its state, and logs that. */
export async function movePlacement(
  actorId: string | null,
  id: string,
  state: PlacementState,
  now: Date,
): Promise<boolean> {
  if (!(await setState(id, state))) return false;
  await changeApplication(id, { updatedAt: now });
  await dropProposal(id);
  await recordActivity(actorId, "application.placement_moved", id, { state });
  return true;
}

export async function lapseAgreements(where: Prisma.AgreementWhereInput): Promise<void> {
  await db().agreement.updateMany({ where, data: { lapsed: true } });
}

export async function dropProposal(id: string): Promise<void> {
  await changePlacement(id, { proposedTerms: Prisma.DbNull });
  await lapseAgreements({ placementId: id, proposed: true });
}

export async function saveTerms(id: string, terms: Terms): Promise<void> {
  await changePlacement(id, {
    terms,
    startsOn: dayToDate(terms.startsOn),
    endsOn: dayToDate(terms.endsOn),
  });
}

/** What was agreed before a cancellation counts for nothing in a new offer. */
export async function resetPlacement(id: string): Promise<void> {
  await changeApplication(id, { offerAnswer: null });
  await lapseAgreements({ placementId: id });
  const blank = { terms: Prisma.DbNull, startsOn: null, endsOn: null, absences: [] };
  await changePlacement(id, { ...blank, revision: { increment: 1 } });
}

/** Takes it out of people's calendars, if it was in them. */
export async function unconfirm(
  actorId: string | null,
  placement: Placement,
  now: Date,
): Promise<CalendarEvent | undefined> {
  if (placement.state !== "confirmed" || !placement.terms) return undefined;
  await movePlacement(actorId, placement.id, "arranging", now);
  await changePlacement(placement.id, {
    interrupted: hasBegun("confirmed", placement.terms, londonDay(now)),
  });
  return calendarEntry(placement, placement.terms, true);
}

/** The proposed terms, and the agreements to them, take the place of the old. */
async function adoptProposal(id: string, terms: Terms): Promise<void> {
  await lapseAgreements({ placementId: id, proposed: false });
  await db().agreement.updateMany({
    where: { placementId: id, lapsed: false },
    data: { proposed: false },
  });
  await saveTerms(id, terms);
  await dropProposal(id);
}

/** Confirms a placement that everybody has agreed to, and undoes that for one where they no longer have. */
export async function updateConfirmation(
  actorId: string | null,
  id: string,
  now: Date,
): Promise<Placement> {
  await lockPlacement(id);
  const placement = await loadPlacement(id, now);
  const { terms, state, proposal, vouching } = placement;
  if (hasLapsed(placement, londonDay(now))) {
    const event = await unconfirm(actorId, placement, now);
    await tellToWait(await loadPlacement(id, now), event);
  } else if (proposal && isAgreed({ ...placement, ...proposal })) {
    await adoptProposal(id, proposal.terms);
    const event = await calendarEntry(placement, proposal.terms, false);
    await tellDetails(placement, proposal.terms, about("New details agreed", placement), event);
  } else if (state === "arranging" && terms && isAgreed(placement) && vouching?.isDone !== false) {
    await movePlacement(actorId, id, "confirmed", now);
    const event = await calendarEntry(placement, terms, false);
    await tellDetails(placement, terms, about("Confirmed", placement), event);
  } else return placement;
  return loadPlacement(id, now);
}
