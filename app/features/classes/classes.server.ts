import { fullName, type Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { dateToDay, day, dayToDate, londonDay } from "~/lib/dates";
import { found, NotFound, UserError } from "~/lib/errors";
import { href, type Href } from "~/lib/href";
import { retention } from "~/lib/retention";
import { hideContacts } from "~/lib/text/hide-contacts";
import { monthsOld } from "~/platform/cut-offs.server";
import { db, lockRow, Prisma, transaction } from "~/platform/db.server";
import { randomToken } from "~/platform/tokens.server";
import type { ClassInput } from "./class-forms";
import { findTeacherStatus, statusFields, statusOf } from "./teachers.server";

const mostClasses = 20;

function newLink(now: Date): { token: string; linkExpiresAt: Date } {
  // Short enough to copy from a screen, and still far too long to guess.
  return {
    token: randomToken().slice(0, 16),
    linkExpiresAt: new Date(now.getTime() + retention.classLinkDays * day),
  };
}

async function lockAsTeacher(actor: Actor): Promise<void> {
  await lockRow("accounts", actor.id);
  if ((await findTeacherStatus(actor)) === "approved") return;
  throw new UserError("Only a teacher whom we have approved can make a class link.", {
    status: 403,
  });
}

export function makeClass(
  actor: Actor,
  { name, startsOn, endsOn }: ClassInput,
  now: Date,
): Promise<string> {
  return transaction(async () => {
    await lockAsTeacher(actor);
    if (endsOn < londonDay(now)) throw new UserError("That day has passed.", { field: "endsOn" });
    if ((await db().schoolClass.count({ where: { teacherId: actor.id } })) >= mostClasses) {
      throw new UserError(`You can have ${mostClasses} classes. Delete one first.`, {
        status: 409,
      });
    }
    const data = {
      teacherId: actor.id,
      name,
      startsOn: dayToDate(startsOn),
      endsOn: dayToDate(endsOn),
      ...newLink(now),
    };
    const { id } = await db().schoolClass.create({ data, select: { id: true } });
    await recordActivity(actor.id, "account.class_made", actor.id);
    return id;
  });
}

/** The old link stops working. Those who have joined stay. */
export function renewClassLink(actor: Actor, id: string, now: Date): Promise<void> {
  return transaction(async () => {
    found(await findClass(actor, id, now));
    await db().schoolClass.updateMany({ where: { id }, data: newLink(now) });
  });
}

export function deleteClass(actor: Actor, id: string): Promise<void> {
  return transaction(async () => {
    if ((await db().schoolClass.deleteMany({ where: { id, teacherId: actor.id } })).count === 0)
      throw new NotFound();
    await recordActivity(actor.id, "account.class_deleted", actor.id);
  });
}

export async function purgeClasses(now: Date): Promise<void> {
  await db().schoolClass.deleteMany({ where: { endsOn: monthsOld(now, retention.classMonths) } });
}

export interface TaughtClass {
  id: string;
  name: string;
  startsOn: Date;
  endsOn: Date;
  teacher: { name: string; school: string };
  /** Null once it has expired. */
  link: { path: Href; expiresAt: Date } | null;
  joined: number;
  /** The names of those who have accepted no place on which this teacher is named. */
  unplaced: string[];
}

/** None, unless the teacher is approved. */
export async function listClasses(actor: Actor, now: Date, id?: string): Promise<TaughtClass[]> {
  const placed: Prisma.PlacementWhereInput = {
    teacherEmail: actor.email,
    state: { in: ["arranging", "confirmed", "completed"] },
  };
  const classes = await db().schoolClass.findMany({
    where: { id, teacherId: actor.id },
    orderBy: [{ startsOn: "asc" }, { name: "asc" }],
    include: {
      teacher: { select: statusFields },
      pupils: {
        orderBy: { account: { lastName: "asc" } },
        select: {
          createdAt: true,
          account: {
            select: {
              firstName: true,
              lastName: true,
              placements: { where: placed, select: { endsOn: true } },
            },
          },
        },
      },
    },
  });
  return classes
    .filter(({ teacher }) => statusOf(teacher) === "approved")
    .map(({ id, name, startsOn, endsOn, teacher, token, linkExpiresAt, pupils }) => ({
      ...{ id, name, startsOn, endsOn },
      teacher: { name: teacher.name, school: teacher.school },
      link:
        linkExpiresAt > now
          ? { path: href("/class/:token", token), expiresAt: linkExpiresAt }
          : null,
      joined: pupils.length,
      unplaced: pupils
        // A placement from before they joined is not one for this class.
        .filter(({ account, createdAt }) =>
          account.placements.every(
            ({ endsOn }) => endsOn && dateToDay(endsOn) < londonDay(createdAt),
          ),
        )
        .map(({ account }) => hideContacts(fullName(account))),
    }));
}

export async function findClass(actor: Actor, id: string, now: Date): Promise<TaughtClass | null> {
  return (await listClasses(actor, now, id))[0] ?? null;
}
