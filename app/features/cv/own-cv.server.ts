import { type Actor, fullName } from "~/features/accounts/account";
import { db } from "~/platform/db.server";
import type { Cv, Experience, Subject } from "./cv";

const cvFields = {
  name: true,
  town: true,
  phone: true,
  about: true,
  school: true,
  schoolYears: true,
  subjects: true,
  experience: true,
  skills: true,
  interests: true,
} satisfies Record<keyof Cv, true>;

/** Null for somebody who has not started one. */
export async function findCv(actor: Actor): Promise<Cv | null> {
  const cv = await db().cv.findUnique({ where: { accountId: actor.id }, select: cvFields });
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
    select: { accountId: true },
  });
}

/** Copies that went with applications stay with them. */
export async function deleteCv(actor: Actor): Promise<void> {
  await db().cv.deleteMany({ where: { accountId: actor.id } });
}
