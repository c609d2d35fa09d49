// A class's teacher follows a pupil's work experience only while the pupil is in their class.
// Classes know nothing of placements, so every way out of a class comes through here.
import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { isAmong } from "~/features/applications/guardians/guardian";
import { sendTranscript } from "~/features/applications/guardians/name-guardian.server";
import { changeApplication } from "~/features/applications/move-application.server";
import { copyToGuardian } from "~/features/applications/tell.server";
import { deleteClass } from "~/features/classes/classes.server";
import { joinClass, leaveClass } from "~/features/classes/join-class.server";
import { removeTeacher } from "~/features/classes/teachers.server";
import { href } from "~/lib/href";
import { db, transaction, type Prisma } from "~/platform/db.server";
import { dismiss, newVoucher } from "./arranging/name-adults.server";
import { withAdult } from "./find-placement.server";
import { findIds, type Placement } from "./load-placement.server";
import { changePlacement, updateConfirmation } from "./move-placement.server";
import { isLive } from "./placement";
import { askForNextSteps, tell } from "./tell-everyone.server";

function tellPupil(placement: Placement, wasCopied: boolean): Promise<void> {
  const { id, host } = placement;
  const guardianEmail = placement.adults.copied;
  const needsAdult = wasCopied && !guardianEmail;
  return tell(placement, ["pupil"], () => ({
    subject: `Your teacher has come off your work experience at ${host.name}`,
    paragraphs: [
      "You are no longer in their class. If another teacher is arranging this, give their address on the placement's page.",
      ...(wasCopied && guardianEmail
        ? [`Copies of your messages now go to ${guardianEmail}.`]
        : []),
      ...(needsAdult ? ["Messages are paused until you name another adult to get copies."] : []),
    ],
    ...(needsAdult && {
      action: { label: "Name another adult", path: href("/account/applications/:id/guardian", id) },
    }),
  }));
}

/** A confirmed placement keeps the teacher who agreed to it. */
async function dropTeacher(actorId: string, id: string, teacher: string, now: Date): Promise<void> {
  const before = await updateConfirmation(actorId, id, now);
  const { state, adults, unnamed, application } = before;
  if (state === "confirmed" || state === "completed") return;
  const wasNamed = isAmong(teacher, [adults.teacher]);
  const wasCopied = isAmong(teacher, [adults.copied]);
  if (!wasNamed && !wasCopied) return;

  const parent = unnamed.includes("parent") ? null : adults.parent;
  if (wasNamed) await changePlacement(id, { teacherEmail: null });
  if (wasCopied)
    await changeApplication(id, {
      guardianEmail: parent,
      guardianBouncedAt: null,
      guardianLeftAt: now,
    });
  await recordActivity(actorId, "application.adults_named", id, { changed: ["teacher"] });
  if (state !== "applied" && !isLive(state)) return;

  const why = `${before.pupil.fullName} is no longer in your class.`;
  if (wasNamed) await dismiss(before, "teacher", why);
  else if (application) {
    await copyToGuardian(application, {
      kind: "placement",
      subject: `You are no longer copied in on work experience at ${before.host.name}`,
      paragraphs: [why, "This is the last copy."],
    });
  }
  const after = await updateConfirmation(actorId, id, now);
  if (wasCopied && after.application) await sendTranscript(after.application, now);
  await tellPupil(after, wasCopied);
  await askForNextSteps(after, newVoucher(before, after));
}

/** Makes a change to these pupils' classes, and takes each teacher whom one has left off their placements. */
export function changeClasses(
  actorId: string,
  pupils: Prisma.ClassPupilWhereInput,
  change: () => Promise<unknown>,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const before = await db().classPupil.findMany({
      where: pupils,
      orderBy: { accountId: "asc" },
      select: {
        accountId: true,
        class: { select: { teacherId: true, teacher: { select: { email: true } } } },
      },
    });
    await change();
    for (const { accountId, class: left } of before) {
      const { teacherId, teacher } = left;
      if (await db().classPupil.count({ where: { accountId, class: { teacherId } } })) continue;
      for (const id of await findIds({ pupilId: accountId, ...withAdult(teacher.email) }))
        await dropTeacher(actorId, id, teacher.email, now);
    }
  });
}

export function leaveOwnClass(pupil: Actor, now: Date): Promise<void> {
  return changeClasses(pupil.id, { accountId: pupil.id }, () => leaveClass(pupil), now);
}

export function moveToClass(pupil: Actor, token: string, now: Date): Promise<void> {
  return changeClasses(pupil.id, { accountId: pupil.id }, () => joinClass(pupil, token, now), now);
}

export function closeClass(teacher: Actor, classId: string, now: Date): Promise<void> {
  return changeClasses(teacher.id, { classId }, () => deleteClass(teacher, classId), now);
}

export function closeClassesOf(adminId: string, teacherId: string, now: Date): Promise<void> {
  const pupils = { class: { teacherId } };
  return changeClasses(adminId, pupils, () => removeTeacher(adminId, teacherId), now);
}
