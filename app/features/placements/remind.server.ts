import type { Actor, Staff } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { changeApplication } from "~/features/applications/move-application.server";
import { sendEach } from "~/features/notifications/send-each.server";
import { addDaysTo, dayToDate, formatDay, lastDayToReach, londonDay } from "~/lib/dates";
import { Conflict, UserError } from "~/lib/errors";
import { retention } from "~/lib/retention";
import { db, transaction } from "~/platform/db.server";
import { withinLimit } from "~/platform/rate-limit.server";
import { endPlacement } from "./end-placement.server";
import { purgeFamilyPlacements } from "./family/purge-placements.server";
import { placementToChange } from "./find-placement.server";
import { findIds, loadPlacements, unfinished, type Placement } from "./load-placement.server";
import { changePlacement, updateConfirmation } from "./move-placement.server";
import { chasing, isLive } from "./placement";
import { nameOfParty, namesOf } from "./steps";
import { tellDetails } from "./telling/announce.server";
import { askForNextSteps, partiesToAsk } from "./telling/ask-next.server";
import { about, everyone, nextLines, tell } from "./telling/tell-everyone.server";
import type { Dates } from "./terms";
import { noteWaiting } from "./waiting.server";

const reminderLimit = { name: "placement-reminders", points: 1, seconds: 20 * 60 * 60 };
const daysOfNotice = 3;
const longEnoughForAWholeSchoolMs = 60_000;

/** Mails whoever else has a step to take, and names them. */
export function remindOfNextSteps(actor: Actor, id: string, now: Date): Promise<string> {
  return transaction(async () => {
    const placement = await placementToChange(actor, id, everyone, now);
    const asked = await askForNextSteps(
      placement,
      everyone.filter((reader) => reader !== placement.viewpoint),
    );
    if (asked.length === 0) throw new Conflict("Nobody else has a step to take just now.");
    if (!(await withinLimit(reminderLimit, `${id} ${asked.join()}`))) {
      throw new UserError("They have had a reminder today. You can send another tomorrow.", {
        status: 429,
      });
    }
    await changePlacement(id, { askedAt: now });
    await recordActivity(actor.id, "application.reminded", id, { asked });
    return asked.map((party) => nameOfParty(party, namesOf(placement))).join(", ");
  });
}

/** Mails whoever is next on each of these, unless that is the school or they were reminded today. */
export function remindAll(
  staff: Staff,
  ids: string[],
  now: Date,
): Promise<{ sent: number; skipped: number }> {
  const others = everyone.filter((reader) => reader !== "teacher");
  return transaction(async () => {
    const where = { id: { in: ids }, roll: { schoolId: staff.schoolId } };
    const sent: string[] = [];
    for (const placement of await loadPlacements({ where, orderBy: { id: "asc" } }, now)) {
      const asked = partiesToAsk(placement, others);
      if (
        asked.length === 0 ||
        !(await withinLimit(reminderLimit, `${placement.id} ${asked.join()}`))
      )
        continue;
      await askForNextSteps(placement, asked);
      sent.push(placement.id);
    }
    await db().placement.updateMany({ where: { id: { in: sent } }, data: { askedAt: now } });
    if (sent.length > 0)
      await recordActivity(staff.id, "school.reminders_sent", staff.schoolId, {
        count: sent.length,
      });
    return { sent: sent.length, skipped: new Set(ids).size - sent.length };
  }, longEnoughForAWholeSchoolMs);
}

/** Reminds whoever is keeping a school's placement waiting, a few times and in the daytime. */
async function chase(placement: Placement, now: Date): Promise<void> {
  const {
    id,
    hasSchool,
    waiting: { askedAt, chases },
  } = placement;
  if ((await noteWaiting(placement, now)) || !hasSchool || !askedAt || chases >= chasing.times)
    return;
  if (lastDayToReach(9, now) < addDaysTo(londonDay(askedAt), chasing.everyDays)) return;
  await askForNextSteps(placement, everyone);
  await changePlacement(id, { askedAt: now, chases: { increment: 1 } });
}

async function doWhatIsDue(id: string, now: Date): Promise<void> {
  const placement = await updateConfirmation(null, id, now);
  const { dates, state, terms, foundByFamily } = placement;
  if (!isLive(state)) return;
  const planned = foundByFamily ? dates : terms;
  if (state === "arranging" && planned && planned.endsOn < londonDay(now)) {
    return endPlacement(null, id, "Its dates passed before everybody had agreed.", now);
  }
  if (!planned || !(await remindOfDates(placement, planned, now))) await chase(placement, now);
}

/** One reminder goes before it starts, and one for the reference once it has ended. Says whether one was due. */
async function remindOfDates(placement: Placement, dates: Dates, now: Date): Promise<boolean> {
  const { id, state, terms, host, remindedAt } = placement;
  const today = lastDayToReach(9, now);
  const isOver = dates.endsOn < today;
  const dueFrom = isOver ? addDaysTo(dates.endsOn, 1) : addDaysTo(dates.startsOn, -daysOfNotice);
  if (
    today < dueFrom ||
    (!isOver && dates.startsOn < today) ||
    (remindedAt && londonDay(remindedAt) >= dueFrom)
  )
    return false;
  await changePlacement(id, { remindedAt: now, askedAt: now });

  if (isOver) {
    await changeApplication(id, { fulfilled: true });
    await askForNextSteps(placement, ["employer"]);
  } else if (state === "confirmed" && terms)
    await tellDetails(
      placement,
      terms,
      `Reminder: work experience at ${host.name} starts on ${formatDay(terms.startsOn)}`,
    );
  else {
    await tell(placement, everyone, (pupil) => ({
      subject: about("Not confirmed yet", placement),
      paragraphs: [
        `It is due to start on ${formatDay(dates.startsOn)}. ${pupil} should not go until it is confirmed.`,
        ...nextLines(placement, pupil),
      ],
    }));
  }
  return true;
}

/** Does whatever has fallen due by now. */
export async function runPlacementSchedule(now: Date): Promise<void> {
  const forgetFrom = dayToDate(addDaysTo(londonDay(now), -retention.careNoteDays));
  const isCompleted = { state: "completed", endsOn: { lt: dayToDate(londonDay(now)) } } as const;
  await db().careNote.deleteMany({
    where: { placement: { OR: [{ endsOn: { lte: forgetFrom } }, isCompleted] } },
  });
  await purgeFamilyPlacements(now);
  const ids = await findIds(unfinished);
  await sendEach(ids, (id) => doWhatIsDue(id, now));
}
