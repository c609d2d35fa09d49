import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import type { Experience } from "~/features/cv/cv";
import { printingProblem } from "~/features/cv/cv-font.server";
import { addExperience } from "~/features/cv/own-cv.server";
import { placementDates } from "~/features/jobs/advert";
import { formatDay, formatTime, londonDay } from "~/lib/dates";
import { UserError } from "~/lib/errors";
import { formatPhone } from "~/lib/text/phone";
import { plural, truncate } from "~/lib/text/text";
import { db, lockRow, transaction } from "~/platform/db.server";
import { withinLimit } from "~/platform/rate-limit.server";
import { refuseIfPaused } from "../guardians/check-guardian.server";
import { lockPlacement, refuseUnless, type Placement } from "./load-placement.server";
import { movePlacement } from "./move-placement.server";
import { isUnderWay, nextSteps } from "./placement";
import type { ReferenceInput } from "./placement-forms";
import { refuseContacts } from "./refuse-contacts.server";
import { tell } from "./tell-everyone.server";
import { expectedDays, isOn, spanInDays, type Terms } from "./terms";

/** Enough to put a wrong press right, more than once. */
const alarmLimit = { name: "absences", points: 6, seconds: 12 * 60 * 60 };

/** Says that the pupil has not arrived today or, after that, that they have. Saying it twice mails once. */
export function reportAttendance(
  actor: Actor,
  id: string,
  isAbsent: boolean,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const placement = await lockPlacement(actor, id, ["employer"], now);
    const { stage, terms, company } = placement;
    const today = londonDay(now);
    const absences = placement.placement?.absences ?? [];
    // An alarm that has been raised can always be called off.
    refuseUnless(isUnderWay(stage, terms, today) || absences.includes(today), placement);
    if (absences.includes(today) === isAbsent) return;
    if (!(await withinLimit(alarmLimit, id)))
      throw new UserError("You have changed this a lot today. Please phone instead.", {
        status: 429,
      });

    await db().placement.updateMany({
      where: { applicationId: id },
      data: {
        absences: isAbsent ? [...absences, today] : absences.filter((each) => each !== today),
      },
    });
    await recordActivity(actor.id, `application.${isAbsent ? "absence" : "arrival"}_reported`, id);
    const phone = company.phone
      ? ` You can call the company on ${formatPhone(company.phone)}.`
      : "";
    await tell(placement, ["parent", "teacher", "copied", "pupil"], (pupil) =>
      isAbsent
        ? {
            subject: `Urgent: ${pupil} has not arrived at ${company.name}`,
            paragraphs: [
              `${company.name} told us at ${formatTime(now)} that ${pupil} has not arrived for work experience today.`,
              `Please check that they are safe.${phone}`,
            ],
          }
        : {
            subject: `${pupil} has arrived at ${company.name}`,
            paragraphs: [`${company.name} told us at ${formatTime(now)} that they are there now.`],
          },
    );
  });
}

/** A count that includes a day marked "Did not arrive" is asked about once. */
function checkDays({ placement }: Placement, terms: Terms, input: ReferenceInput): void {
  const { daysAttended, queried } = input;
  if (daysAttended > spanInDays(terms))
    throw new UserError(`The placement lasted ${plural(spanInDays(terms), "day")}.`, {
      field: "daysAttended",
    });
  const absences = (placement?.absences ?? []).filter((date) => isOn(terms, date));
  const left = Math.max(0, expectedDays(terms) - absences.length);
  const isChecked = queried === String(daysAttended) || daysAttended === placement?.daysAttended;
  if (absences.length === 0 || daysAttended <= left || isChecked) return;
  throw new UserError(
    `You told us that they did not arrive on ${absences.map(formatDay).join(", ")}, which leaves ${plural(left, "day")}. Change the number or, if it is right, send it again.`,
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
    const placement = await lockPlacement(actor, id, ["employer"], now);
    const { terms, company, stage, steps } = placement;
    const isMending = stage === "completed";
    refuseUnless(
      terms !== null && (isMending || nextSteps(steps).some(({ key }) => key === "reference")),
      placement,
    );
    await refuseIfPaused(id, "company");
    checkDays(placement, terms, input);
    const problem = printingProblem(reference);
    if (problem) throw new UserError(problem, { field: "reference" });
    await refuseContacts(id, terms, { reference });
    const sent = placement.placement;
    if (sent?.reference === reference && sent.daysAttended === daysAttended) return;

    await db().placement.updateMany({
      where: { applicationId: id },
      data: { daysAttended, reference },
    });
    if (isMending) await recordActivity(actor.id, "application.reference_mended", id);
    else await movePlacement(actor.id, id, "completed", now);
    // The company keeps the emergency contact until the last day is out.
    if (terms.endsOn < londonDay(now))
      await db().careNote.deleteMany({ where: { applicationId: id } });
    const days = plural(daysAttended, "day");
    await tell(placement, ["pupil", "parent", "teacher", "copied"], (pupil) => ({
      subject: `A ${isMending ? "corrected " : ""}reference from ${company.name}`,
      paragraphs: [
        isMending
          ? `${pupil} completed ${days} of work experience. If the old reference is on their CV, they can take it off and add this one. The company now says:`
          : `${pupil} completed ${days} of work experience, and can add it to their CV with one press. The company says:`,
      ],
      quote: reference,
      personIds: [actor.id],
    }));
  });
}

/** A completed placement, as a line of a CV. */
export function experienceFrom({
  id,
  job,
  company,
  terms,
  placement,
}: Placement): Experience | null {
  if (!terms || !placement?.reference || !placement.daysAttended) return null;
  return {
    placementId: id,
    role: truncate(job ? `Work experience: ${job.title}` : "Work experience", 100),
    place: truncate(company.name, 100),
    dates: placementDates(terms),
    details: `${plural(placement.daysAttended, "day")}. Their reference: “${placement.reference}”`,
  };
}

/** Says whether it was added, or was there already. */
export function addPlacementToCv(actor: Actor, id: string, now: Date): Promise<boolean> {
  return transaction(async () => {
    await lockRow("accounts", actor.id);
    const placement = await lockPlacement(actor, id, ["pupil"], now);
    const experience = experienceFrom(placement);
    refuseUnless(experience !== null, placement);
    return addExperience(actor, experience);
  });
}
