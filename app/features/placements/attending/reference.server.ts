import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { refuseIfPaused } from "~/features/applications/guardians/check-guardian.server";
import { changeApplication } from "~/features/applications/move-application.server";
import { printingProblem } from "~/features/cv/cv-font.server";
import { recordPlacements } from "~/features/encounters/record/record-placements.server";
import { formatDay, londonDay } from "~/lib/dates";
import { found, UserError } from "~/lib/errors";
import { plural } from "~/lib/text/text";
import { db, transaction } from "~/platform/db.server";
import { placementToChange, refuseUnless } from "../find-placement.server";
import { loadPlacement, type Placement } from "../load-placement.server";
import { changePlacement, movePlacement } from "../move-placement.server";
import { lacksReference } from "../placement";
import type { DaysInput, ReferenceInput } from "../placement-forms";
import { refuseContacts } from "../refuse-contacts.server";
import { nextSteps } from "../steps";
import type { Terms } from "../stored-terms";
import { askForNextSteps } from "../telling/ask-next.server";
import { tell } from "../telling/tell-everyone.server";
import { expectedDays, isOn, spanInDays } from "../terms";

/** A count that includes a day marked "Did not arrive" is asked about once. */
function checkDays(placement: Placement, terms: Terms, input: DaysInput): void {
  const { daysAttended, queried } = input;
  if (daysAttended > spanInDays(terms))
    throw new UserError(`The placement lasted ${plural(spanInDays(terms), "day")}.`, {
      field: "daysAttended",
    });
  const absences = placement.absences.filter((date) => isOn(terms, date));
  const left = Math.max(0, expectedDays(terms) - absences.length);
  const isChecked = queried === String(daysAttended) || daysAttended === placement.daysAttended;
  if (absences.length === 0 || daysAttended <= left || isChecked) return;
  throw new UserError(
    `We were told that they did not arrive on ${absences.map(formatDay).join(", ")}, which leaves ${plural(left, "day")}. Change the number or, if it is right, send it again.`,
    { field: "daysAttended", amend: { queried: String(daysAttended) } },
  );
}

/** Sends the reference, or mends one that has been sent. */
export function completePlacement(
  actor: Actor,
  id: string,
  input: ReferenceInput,
  now: Date,
): Promise<void> {
  const { daysAttended, reference } = input;
  return transaction(async () => {
    const placement = await placementToChange(actor, id, ["employer"], now);
    const { terms, host, state, steps } = placement;
    const isCompleted = state === "completed";
    const isMending = placement.reference !== null;
    refuseUnless(
      terms !== null && (isCompleted || nextSteps(steps).some(({ key }) => key === "reference")),
      placement,
    );
    await refuseIfPaused(id, "company");
    checkDays(placement, terms, input);
    const problem = printingProblem(reference);
    if (problem) throw new UserError(problem, { field: "reference" });
    await refuseContacts(placement, terms, { reference });
    const sent = placement.reference;
    if (sent?.text === reference && sent.daysAttended === daysAttended) return;

    await changePlacement(id, { daysAttended, reference });
    await changeApplication(id, { fulfilled: true });
    if (isMending) await recordActivity(actor.id, "application.reference_mended", id);
    else if (isCompleted) await recordActivity(actor.id, "application.reference_added", id);
    if (!isCompleted) await movePlacement(actor.id, id, "completed", now);
    await recordPlacements({ id });
    // The company keeps the emergency contact until the last day is out.
    if (terms.endsOn < londonDay(now))
      await db().careNote.deleteMany({ where: { placementId: id } });
    const days = plural(daysAttended, "day");
    await tell(placement, ["pupil", "parent", "teacher", "copied"], (pupil) => ({
      subject: `A ${isMending ? "corrected " : ""}reference from ${host.name}`,
      paragraphs: [
        isMending
          ? `${pupil} completed ${days} of work experience. If the old reference is on their CV, they can take it off and add this one. The company now says:`
          : `${pupil} completed ${days} of work experience${placement.pupil.account ? ", and can add it to their CV with one press" : ""}. The company says:`,
      ],
      quote: reference,
      personIds: [actor.id],
    }));
    if (!isCompleted) await askForNextSteps(await loadPlacement(id, now), ["pupil"]);
  });
}

/** Staff give the days, so that a silent host cannot keep it out of the evidence. The host can still write. */
export function completeForSchool(
  actor: Actor,
  id: string,
  input: DaysInput,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const own = await placementToChange(actor, id, ["teacher"], now);
    const placement = found(own.isStaff ? own : null);
    const { terms } = placement;
    refuseUnless(terms !== null && lacksReference(placement, londonDay(now)), placement);
    checkDays(placement, terms, input);

    await changePlacement(id, { daysAttended: input.daysAttended });
    await changeApplication(id, { fulfilled: true });
    await recordActivity(actor.id, "application.days_recorded", id);
    const isNew = await movePlacement(actor.id, id, "completed", now);
    await recordPlacements({ id });
    await db().careNote.deleteMany({ where: { placementId: id } });
    if (isNew) await askForNextSteps(await loadPlacement(id, now), ["pupil"]);
  });
}
