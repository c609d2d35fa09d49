import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { formatTime, londonDay } from "~/lib/dates";
import { UserError } from "~/lib/errors";
import { formatPhone } from "~/lib/text/phone";
import { transaction } from "~/platform/db.server";
import { withinLimit } from "~/platform/rate-limit.server";
import { placementToChange, refuseUnless } from "../find-placement.server";
import { changePlacement } from "../move-placement.server";
import { isUnderWay } from "../placement";
import { tell } from "../telling/tell-everyone.server";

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
    const placement = await placementToChange(actor, id, ["employer"], now);
    const { state, terms, host, absences } = placement;
    const today = londonDay(now);
    // An alarm that has been raised can always be called off.
    refuseUnless(isUnderWay(state, terms, today) || absences.includes(today), placement);
    if (absences.includes(today) === isAbsent) return;
    if (!(await withinLimit(alarmLimit, id)))
      throw new UserError("You have changed this a lot today. Please phone instead.", {
        status: 429,
      });

    await changePlacement(id, {
      absences: isAbsent ? [...absences, today] : absences.filter((each) => each !== today),
    });
    await recordActivity(actor.id, `application.${isAbsent ? "absence" : "arrival"}_reported`, id);
    const phone = host.phone ? ` You can call the company on ${formatPhone(host.phone)}.` : "";
    await tell(placement, ["parent", "teacher", "copied", "pupil"], (pupil) =>
      isAbsent
        ? {
            subject: `Urgent: ${pupil} has not arrived at ${host.name}`,
            paragraphs: [
              `${host.name} told us at ${formatTime(now)} that ${pupil} has not arrived for work experience today.`,
              `Please check that they are safe.${phone}`,
            ],
          }
        : {
            subject: `${pupil} has arrived at ${host.name}`,
            paragraphs: [`${host.name} told us at ${formatTime(now)} that they are there now.`],
          },
    );
  });
}
