import type { Staff } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { day, dayToDate, londonDay } from "~/lib/dates";
import { Conflict, found, NotFound, UserError } from "~/lib/errors";
import { href, type Href } from "~/lib/href";
import { retention } from "~/lib/retention";
import { monthsOld } from "~/platform/cut-offs.server";
import { db, transaction } from "~/platform/db.server";
import { randomToken } from "~/platform/tokens.server";
import { lockSchool } from "../roll.server";
import type { GroupInput } from "../school-forms";
import { year7InFor, yearGroupOf } from "../school-year";

const mostGroups = 40;

export interface SchoolGroup {
  id: string;
  name: string;
  /** The year that it takes in, as that is today. */
  year: number | null;
  year7In: number | null;
  startsOn: Date;
  endsOn: Date;
  /** Null once it has expired. */
  link: { path: Href; expiresAt: Date } | null;
}

export async function listGroups(schoolId: string, now: Date, id?: string): Promise<SchoolGroup[]> {
  const groups = await db().group.findMany({
    where: { id, schoolId },
    orderBy: [{ startsOn: "asc" }, { name: "asc" }],
    omit: { schoolId: true, teacherId: true },
  });
  return groups.map(({ token, linkExpiresAt: expiresAt, ...group }) => ({
    ...group,
    year: group.year7In && yearGroupOf(group.year7In, londonDay(now)),
    link: expiresAt > now ? { path: href("/class/:token", token), expiresAt } : null,
  }));
}

export async function findGroup(staff: Staff, id: string, now: Date): Promise<SchoolGroup | null> {
  return (await listGroups(staff.schoolId, now, id))[0] ?? null;
}

function newLink(now: Date): { token: string; linkExpiresAt: Date } {
  // Short enough to copy from a screen, and still far too long to guess.
  return {
    token: randomToken().slice(0, 16),
    linkExpiresAt: new Date(now.getTime() + retention.groupLinkDays * day),
  };
}

type Details = Pick<SchoolGroup, "name" | "year7In" | "startsOn" | "endsOn">;

function checkDetails(input: GroupInput, others: SchoolGroup[], now: Date): Details {
  const { name, year, startsOn, endsOn } = input;
  const today = londonDay(now);
  if (endsOn < today) throw new UserError("That day has passed.", { field: "endsOn" });
  const rival = year && others.find((group) => group.year === year);
  if (rival) {
    throw new Conflict(`Year ${year} is in the group “${rival.name}” already. Change that one.`, {
      field: "year",
    });
  }
  const year7In = year ? year7InFor(year, today) : null;
  return { name, year7In, startsOn: dayToDate(startsOn), endsOn: dayToDate(endsOn) };
}

export function makeGroup(staff: Staff, input: GroupInput, now: Date): Promise<string> {
  const { schoolId } = staff;
  return transaction(async () => {
    await lockSchool(schoolId);
    const others = await listGroups(schoolId, now);
    if (others.length >= mostGroups) {
      throw new Conflict(`A school can have ${mostGroups} groups. Delete one first.`);
    }
    const { id } = await db().group.create({
      data: { schoolId, teacherId: staff.id, ...checkDetails(input, others, now), ...newLink(now) },
      select: { id: true },
    });
    await recordActivity(staff.id, "school.group_made", schoolId);
    return id;
  });
}

export function changeGroup(staff: Staff, id: string, input: GroupInput, now: Date): Promise<void> {
  const { schoolId } = staff;
  return transaction(async () => {
    await lockSchool(schoolId);
    const groups = await listGroups(schoolId, now);
    const others = groups.filter((group) => group.id !== id);
    if (others.length === groups.length) throw new NotFound();
    await db().group.updateMany({ where: { id }, data: checkDetails(input, others, now) });
    await recordActivity(staff.id, "school.group_changed", schoolId);
  });
}

/** The old link stops working. Those who have joined stay. */
export async function renewGroupLink(staff: Staff, id: string, now: Date): Promise<void> {
  found(await findGroup(staff, id, now));
  await db().group.updateMany({ where: { id }, data: newLink(now) });
}

/** Its pupils stay on the roll. */
export function deleteGroup({ id: actorId, schoolId }: Staff, id: string): Promise<void> {
  return transaction(async () => {
    const { count } = await db().group.deleteMany({ where: { id, schoolId } });
    if (count === 0) throw new NotFound();
    await recordActivity(actorId, "school.group_deleted", schoolId);
  });
}

export async function purgeGroups(now: Date): Promise<void> {
  await db().group.deleteMany({ where: { endsOn: monthsOld(now, retention.groupMonths) } });
}
