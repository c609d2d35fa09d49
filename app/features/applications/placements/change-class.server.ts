// A class's teacher follows a pupil's work experience only while the pupil is in their class.
// Classes know nothing of placements, so every way out of a class comes through here.
import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { deleteClass } from "~/features/classes/classes.server";
import { joinClass, leaveClass } from "~/features/classes/join-class.server";
import { removeTeacher } from "~/features/classes/teachers.server";
import { href } from "~/lib/href";
import { db, lockRow, transaction, type Prisma } from "~/platform/db.server";
import { followedByAdult } from "../access.server";
import { isAmong } from "../guardians/guardian";
import { sendTranscript } from "../guardians/name-guardian.server";
import { copyToGuardian } from "../tell.server";
import { loadPlacement, type Placement } from "./load-placement.server";
import { settle } from "./move-placement.server";
import { dismiss, newVoucher } from "./name-adults.server";
import { isLive } from "./placement";
import { askForNextSteps, tell } from "./tell-everyone.server";

function tellPupil(placement: Placement, wasCopied: boolean): Promise<void> {
  const { id, company, guardianEmail } = placement;
  const needsAdult = wasCopied && !guardianEmail;
  return tell(placement, ["pupil"], () => ({
    subject: `Your teacher has come off your work experience at ${company.name}`,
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
  await lockRow("applications", id);
  const before = await loadPlacement(id, now);
  const { stage, addresses, guardianEmail, unnamed } = before;
  if (stage === "confirmed" || stage === "completed") return;
  const wasNamed = isAmong(teacher, [addresses.teacher]);
  const wasCopied = isAmong(teacher, [guardianEmail]);
  if (!wasNamed && !wasCopied) return;

  const parent = unnamed.includes("parent") ? null : addresses.parent;
  await db().application.updateMany({
    where: { id },
    data: {
      ...(wasNamed && { teacherEmail: null }),
      ...(wasCopied && { guardianEmail: parent, guardianBouncedAt: null, guardianLeftAt: now }),
    },
  });
  await recordActivity(actorId, "application.adults_named", id, { changed: ["teacher"] });
  if (stage !== "applied" && !isLive(stage)) return;

  const why = `${before.names.fullName} is no longer in your class.`;
  if (wasNamed) await dismiss(before, "teacher", why);
  else {
    await copyToGuardian(before, {
      kind: "placement",
      subject: `You are no longer copied in on work experience at ${before.company.name}`,
      paragraphs: [why, "This is the last copy."],
    });
  }
  const after = await settle(actorId, id, now);
  if (wasCopied) await sendTranscript(after, now);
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
      const followed = await db().application.findMany({
        where: { applicantId: accountId, ...followedByAdult(teacher.email) },
        orderBy: { id: "asc" },
        select: { id: true },
      });
      for (const { id } of followed) await dropTeacher(actorId, id, teacher.email, now);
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
