import { db, type Prisma } from "~/platform/db.server";
import { groupOf } from "./groups/group-week";
import { colleagues, toColleague } from "./staff/list-staff.server";

/** A school, as one of its pupils sees it. */
export interface OwnSchool {
  schoolId: string;
  school: string;
  /** Their row on the roll. Null until staff have matched them. */
  pupilId: string | null;
  /** Their group's teacher, or else the lead. */
  teacherName: string;
  teacherEmail: string;
  /** Their group's. */
  week: { name: string; startsOn: Date; endsOn: Date } | null;
}

/** A row on a roll, or as much of one as is known. */
export interface Tie {
  id: string | null;
  schoolId: string;
  groupId: string | null;
  year7In: number | null;
}

/** Selects enough of an account for `tieOf`. */
export const tieFields = {
  onRoll: { select: { id: true, schoolId: true, groupId: true, year7In: true } },
  joinRequest: { select: { schoolId: true, groupId: true } },
} satisfies Prisma.AccountSelect;

export function tieOf(account: Prisma.AccountGetPayload<{ select: typeof tieFields }>): Tie | null {
  const { onRoll, joinRequest } = account;
  return onRoll ?? (joinRequest && { ...joinRequest, id: null, year7In: null });
}

/** Reads each school once. A school with nobody left who can get in is as good as none. */
export async function findSchoolsOf(ties: (Tie | null)[]): Promise<(OwnSchool | null)[]> {
  const ids = [...new Set(ties.flatMap((tie) => tie?.schoolId ?? []))];
  if (ids.length === 0) return ties.map(() => null);
  const schools = await db().school.findMany({
    where: { id: { in: ids }, approvedAt: { not: null } },
    select: { id: true, name: true, staff: colleagues, groups: true },
  });
  return ties.map((tie) => {
    const school = schools.find(({ id }) => id === tie?.schoolId);
    if (!tie || !school) return null;
    const group = groupOf(tie, school.groups);
    const staff = school.staff.map(toColleague).filter(({ hasLapsed }) => !hasLapsed);
    const teacher = staff.find(({ id }) => id === group?.teacherId) ?? staff[0];
    if (!teacher) return null;
    return {
      schoolId: school.id,
      school: school.name,
      pupilId: tie.id,
      teacherName: teacher.name,
      teacherEmail: teacher.email,
      week: group ? { name: group.name, startsOn: group.startsOn, endsOn: group.endsOn } : null,
    };
  });
}

export async function findOwnSchool(accountId: string): Promise<OwnSchool | null> {
  const account = await db().account.findUnique({ where: { id: accountId }, select: tieFields });
  return (await findSchoolsOf([account && tieOf(account)]))[0] ?? null;
}
