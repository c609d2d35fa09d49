import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { found, UserError } from "~/lib/errors";
import { couldBeIdentifier } from "~/lib/identifier";
import { db, Prisma, transaction } from "~/platform/db.server";
import { statusFields, statusOf } from "./teachers.server";

/** A class, as a pupil sees it. */
export interface OwnClass {
  id: string;
  name: string;
  startsOn: Date;
  endsOn: Date;
  teacherName: string;
  teacherEmail: string;
  school: string;
}

export const classFields = {
  id: true,
  name: true,
  startsOn: true,
  endsOn: true,
  teacher: { select: statusFields },
} satisfies Prisma.SchoolClassSelect;

/** Null unless its teacher is approved. */
export function toOwnClass(
  row: Prisma.SchoolClassGetPayload<{ select: typeof classFields }> | null,
): OwnClass | null {
  if (!row || statusOf(row.teacher) !== "approved") return null;
  const { teacher, ...details } = row;
  return {
    ...details,
    teacherName: teacher.name,
    teacherEmail: teacher.email,
    school: teacher.school,
  };
}

async function findForPupil(where: Prisma.SchoolClassWhereInput): Promise<OwnClass | null> {
  return toOwnClass(await db().schoolClass.findFirst({ where, select: classFields }));
}

export function findOwnClass(accountId: string): Promise<OwnClass | null> {
  return findForPupil({ pupils: { some: { accountId } } });
}

export async function findClassToJoin(token: string, now: Date): Promise<OwnClass | null> {
  return couldBeIdentifier(token) ? findForPupil({ token, linkExpiresAt: { gt: now } }) : null;
}

export function obstacleToJoiningClass(actor: Actor, { teacherEmail }: OwnClass): string | null {
  if (actor.email === teacherEmail)
    return "This is your own class. Your pupils see a button to join it here.";
  return actor.accountType === "business" ? "Only personal accounts can join a class." : null;
}

/** It takes the place of any other class that they were in. */
export function joinClass(actor: Actor, token: string, now: Date): Promise<void> {
  return transaction(async () => {
    const chosen = found(await findClassToJoin(token, now));
    const obstacle = obstacleToJoiningClass(actor, chosen);
    if (obstacle) throw new UserError(obstacle, { status: 403 });
    const joined = { classId: chosen.id, createdAt: now };
    await db().classPupil.upsert({
      where: { accountId: actor.id },
      create: { accountId: actor.id, ...joined },
      update: joined,
      select: { classId: true },
    });
    await recordActivity(actor.id, "account.class_joined", actor.id);
  });
}

export function leaveClass(actor: Actor): Promise<void> {
  return transaction(async () => {
    const { count } = await db().classPupil.deleteMany({ where: { accountId: actor.id } });
    if (count > 0) await recordActivity(actor.id, "account.class_left", actor.id);
  });
}
