import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import type { Experience } from "~/features/cv/cv";
import { printingProblem } from "~/features/cv/cv-font.server";
import { addExperience } from "~/features/cv/own-cv.server";
import { placementDates } from "~/features/jobs/advert";
import { formatTime, londonDay } from "~/lib/dates";
import { Refusal } from "~/lib/errors";
import { formatPhone } from "~/lib/text/phone";
import { plural, truncate } from "~/lib/text/text";
import { db, lockRow, transaction } from "~/platform/db.server";
import { withinLimit } from "~/platform/rate-limit.server";
import { refuseIfPaused } from "../guardians/check-guardian.server";
import { lockPlacement, refuseUnless, type Placement } from "./load-placement.server";
import { movePlacement } from "./move-placement.server";
import { isUnderWay, nextSteps } from "./placement";
import type { ReferenceInput } from "./placement-forms";
import { tell } from "./tell-everyone.server";
import { spanInDays } from "./terms";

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
    refuseUnless(isUnderWay(stage, terms, today), placement);
    const absences = placement.placement?.absences ?? [];
    if (absences.includes(today) === isAbsent) return;
    if (!(await withinLimit(alarmLimit, id)))
      throw new Refusal("You have changed this a lot today. Please phone instead.", {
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

export function completePlacement(
  actor: Actor,
  id: string,
  input: ReferenceInput,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const placement = await lockPlacement(actor, id, ["employer"], now);
    const { terms, company } = placement;
    refuseUnless(
      terms !== null && nextSteps(placement.steps).some(({ key }) => key === "reference"),
      placement,
    );
    await refuseIfPaused(id, "company");
    if (input.daysAttended > spanInDays(terms))
      throw new Refusal(`The placement lasted ${plural(spanInDays(terms), "day")}.`, {
        field: "daysAttended",
      });
    const problem = printingProblem(input.reference);
    if (problem) throw new Refusal(problem, { field: "reference" });

    await db().placement.updateMany({ where: { applicationId: id }, data: input });
    await movePlacement(actor.id, id, "completed", now);
    await tell(placement, ["pupil", "parent", "teacher", "copied"], (pupil) => ({
      subject: `A reference from ${company.name}`,
      paragraphs: [
        `${pupil} completed ${plural(input.daysAttended, "day")} of work experience, and can add it to their CV with one press. The company says:`,
      ],
      quote: input.reference,
    }));
  });
}

/** A completed placement, as a line of a CV. */
export function experienceFrom({ job, company, terms, placement }: Placement): Experience | null {
  if (!terms || !placement?.reference || !placement.daysAttended) return null;
  return {
    role: truncate(job ? `Work experience: ${job.title}` : "Work experience", 100),
    place: truncate(company.name, 100),
    dates: placementDates(terms),
    details: `${plural(placement.daysAttended, "day")}. Their reference: “${placement.reference}”`,
  };
}

export function addPlacementToCv(actor: Actor, id: string, now: Date): Promise<void> {
  return transaction(async () => {
    await lockRow("accounts", actor.id);
    const placement = await lockPlacement(actor, id, ["pupil"], now);
    const experience = experienceFrom(placement);
    refuseUnless(experience !== null, placement);
    await addExperience(actor, experience);
  });
}
