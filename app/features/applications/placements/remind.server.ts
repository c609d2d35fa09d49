import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { sendEach } from "~/features/notifications/send-each.server";
import { addDaysTo, dayToDate, formatDay, lastDayToReach, londonDay } from "~/lib/dates";
import { UserError } from "~/lib/errors";
import { retention } from "~/lib/retention";
import { db, lockRow, transaction } from "~/platform/db.server";
import { withinLimit } from "~/platform/rate-limit.server";
import { lockPlacement } from "./load-placement.server";
import { endPlacement, settle, tellDetails } from "./move-placement.server";
import { describeStep, isLive, nameOfParty, nextSteps } from "./placement";
import { askForNextSteps, everyone, tell } from "./tell-everyone.server";

const reminderLimit = { name: "placement-reminders", points: 1, seconds: 20 * 60 * 60 };
export const daysOfNotice = 3;

/** Mails whoever else has a step to take, and names them. */
export function remindOfNextSteps(actor: Actor, id: string, now: Date): Promise<string> {
  return transaction(async () => {
    const placement = await lockPlacement(actor, id, everyone, now);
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
    return asked.map((party) => nameOfParty(party, placement.names)).join(", ");
  });
}

/** One reminder goes before it starts, and one for the reference once it has ended. */
async function tend(id: string, now: Date): Promise<void> {
  await lockRow("applications", id);
  const placement = await settle(null, id, now);
  const { terms, stage, company } = placement;
  if (!terms || !isLive(stage)) return;
  if (stage === "arranging" && terms.endsOn < londonDay(now)) {
    return endPlacement(null, id, "Its dates passed before everybody had agreed.", now);
  }

  const today = lastDayToReach(9, now);
  const isOver = terms.endsOn < today;
  const dueFrom = isOver ? addDaysTo(terms.endsOn, 1) : addDaysTo(terms.startsOn, -daysOfNotice);
  const remindedAt = placement.placement?.remindedAt;
  if (
    today < dueFrom ||
    (!isOver && terms.startsOn < today) ||
    (remindedAt && londonDay(remindedAt) >= dueFrom)
  )
    return;
  await db().placement.updateMany({ where: { applicationId: id }, data: { remindedAt: now } });

  if (isOver) await askForNextSteps(placement, ["employer"]);
  else if (stage === "confirmed")
    await tellDetails(
      placement,
      terms,
      `Reminder: work experience at ${company.name} starts on ${formatDay(terms.startsOn)}`,
    );
  else {
    await tell(placement, everyone, (pupil) => ({
      subject: `Not confirmed yet: work experience at ${company.name}`,
      paragraphs: [
        `It is due to start on ${formatDay(terms.startsOn)}. ${pupil} should not go until it is confirmed.`,
        ...nextSteps(placement.steps).map(
          (step) => `Next: ${describeStep(step, { ...placement.names, firstName: pupil })}.`,
        ),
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
  const accepted = await db().placement.findMany({
    where: { state: { in: ["arranging", "confirmed"] }, endsOn: { not: null } },
    select: { applicationId: true },
  });
  await sendEach(accepted, ({ applicationId }) => tend(applicationId, now));
}
