import { type Actor, fullName } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { Conflict } from "~/lib/errors";
import { db } from "~/platform/db.server";
import { type Cv, cvLimits, type Experience, type Subject } from "./cv";
import { printable } from "./cv-font.server";

/** Null for somebody who has not started one. */
export async function findCv(actor: Actor): Promise<Cv | null> {
  const cv = await db().cv.findUnique({
    where: { accountId: actor.id },
    omit: { accountId: true, updatedAt: true },
  });
  return (
    cv && {
      ...cv,
      name: cv.name ?? fullName(actor),
      subjects: cv.subjects as Subject[],
      experience: cv.experience as Experience[],
    }
  );
}

/** Saves one step's answers, and leaves the others as they are. */
export async function saveCv(actor: Actor, answers: Partial<Cv>): Promise<void> {
  await db().cv.upsert({
    where: { accountId: actor.id },
    create: { accountId: actor.id, ...answers },
    update: answers,
  });
}

/** Puts it first, or gives false if it is there already. What the font lacks is left out, since they did not type it. */
export async function addExperience(actor: Actor, added: Experience): Promise<boolean> {
  const entry = {
    ...added,
    role: printable(added.role),
    place: added.place && printable(added.place),
  };
  const experience = (await findCv(actor))?.experience ?? [];
  const isSame = ({ placementId, place, dates, details }: Experience): boolean =>
    placementId
      ? placementId === entry.placementId
      : (place === entry.place && dates === entry.dates) || details === entry.details;
  if (experience.some(isSame)) return false;
  if (experience.length >= cvLimits.experience) {
    throw new Conflict(
      `Your CV has room for ${cvLimits.experience} jobs and placements. Take one off it first.`,
    );
  }
  await saveCv(actor, { experience: [entry, ...experience] });
  return true;
}

/** Copies that went with applications stay with them. */
export async function deleteCv({ id }: Pick<Actor, "id">, actorId = id): Promise<void> {
  const { count } = await db().cv.deleteMany({ where: { accountId: id } });
  if (count > 0) await recordActivity(actorId, "account.cv_deleted", id);
}
