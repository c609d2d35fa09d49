import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { changeApplication } from "~/features/applications/move-application.server";
import { sendEach } from "~/features/notifications/send-each.server";
import { addDaysTo, dayToDate, formatDay, lastDayToReach, londonDay } from "~/lib/dates";
import { UserError } from "~/lib/errors";
import { retention } from "~/lib/retention";
import { db, transaction } from "~/platform/db.server";
import { withinLimit } from "~/platform/rate-limit.server";
import { endPlacement } from "./end-placement.server";
import { placementToChange } from "./find-placement.server";
import { findIds, unfinished } from "./load-placement.server";
import { changePlacement, updateConfirmation } from "./move-placement.server";
import { isLive } from "./placement";
import { nameOfParty, namesOf } from "./steps";
import {
  about,
  askForNextSteps,
  everyone,
  nextLines,
  tell,
  tellDetails,
} from "./tell-everyone.server";

const reminderLimit = { name: "placement-reminders", points: 1, seconds: 20 * 60 * 60 };
const daysOfNotice = 3;

/** Mails whoever else has a step to take, and names them. */
export function remindOfNextSteps(actor: Actor, id: string, now: Date): Promise<string> {
  return transaction(async () => {
    const placement = await placementToChange(actor, id, everyone, now);
    const asked = await askForNextSteps(
      placement,
      everyone.filter((reader) => reader !== placement.viewpoint),
    );
    if (asked.length === 0)
      throw new UserError("Nobody else has a step to take just now.", { status: 409 });
    if (!(await withinLimit(reminderLimit, `${id} ${asked.join()}`))) {
      throw new UserError("They have had a reminder today. You can send another tomorrow.", {
        status: 429,
      });
    }
    await recordActivity(actor.id, "application.reminded", id, { asked });
    return asked.map((party) => nameOfParty(party, namesOf(placement))).join(", ");
  });
}

/** One reminder goes before it starts, and one for the reference once it has ended. */
async function doWhatIsDue(id: string, now: Date): Promise<void> {
  const placement = await updateConfirmation(null, id, now);
  const { terms, state, host, remindedAt } = placement;
  if (!terms || !isLive(state)) return;
  if (state === "arranging" && terms.endsOn < londonDay(now)) {
    return endPlacement(null, id, "Its dates passed before everybody had agreed.", now);
  }

  const today = lastDayToReach(9, now);
  const isOver = terms.endsOn < today;
  const dueFrom = isOver ? addDaysTo(terms.endsOn, 1) : addDaysTo(terms.startsOn, -daysOfNotice);
  if (
    today < dueFrom ||
    (!isOver && terms.startsOn < today) ||
    (remindedAt && londonDay(remindedAt) >= dueFrom)
  )
    return;
  await changePlacement(id, { remindedAt: now });

  if (isOver) {
    await changeApplication(id, { fulfilled: true });
    await askForNextSteps(placement, ["employer"]);
  } else if (state === "confirmed")
    await tellDetails(
      placement,
      terms,
      `Reminder: work experience at ${host.name} starts on ${formatDay(terms.startsOn)}`,
    );
  else {
    await tell(placement, everyone, (pupil) => ({
      subject: about("Not confirmed yet", placement),
      paragraphs: [
        `It is due to start on ${formatDay(terms.startsOn)}. ${pupil} should not go until it is confirmed.`,
        ...nextLines(placement, pupil),
      ],
    }));
  }
}

/** Does whatever has fallen due by now. */
export async function runPlacementSchedule(now: Date): Promise<void> {
  const forgetFrom = dayToDate(addDaysTo(londonDay(now), -retention.careNoteDays));
  const isCompleted = { state: "completed", endsOn: { lt: dayToDate(londonDay(now)) } } as const;
  await db().careNote.deleteMany({
    where: { placement: { OR: [{ endsOn: { lte: forgetFrom } }, isCompleted] } },
  });
  const ids = await findIds({ ...unfinished, endsOn: { not: null } });
  await sendEach(ids, (id) => doWhatIsDue(id, now));
}
