import { changeAgeBand } from "~/features/accounts/change-age-band.server";
import { londonDay } from "~/lib/dates";
import { Conflict } from "~/lib/errors";
import { db, lockByName, type Prisma } from "~/platform/db.server";
import { year7InFor } from "./school-year";

/** Those who have not left. */
export function onRoll(schoolId: string): { schoolId: string; leftAt: null } {
  return { schoolId, leftAt: null };
}

/** Other changes to the school's staff, groups and roll then wait. */
export function lockSchool(schoolId: string): Promise<void> {
  return lockByName(`school:${schoolId}`);
}

/** Somebody whose tie to a school has just ended. They have a row, an account or both. */
export interface Leaver {
  schoolId: string;
  pupilId: string | null;
  accountId: string | null;
}

/** Parts these rows from their accounts. The rows stay, as the school's own record. */
export async function unlinkAccounts(
  where: Prisma.PupilWhereInput,
  leftAt?: Date,
): Promise<Leaver[]> {
  const select = { id: true, schoolId: true, accountId: true };
  const pupils = await db().pupil.findMany({ where, select });
  await db().pupil.updateMany({
    where,
    data: { accountId: null, agreedAt: null, groupId: null, leftAt },
  });
  return pupils.map(({ id, ...pupil }) => ({ ...pupil, pupilId: id }));
}

export async function dropJoinRequests(where: Prisma.JoinRequestWhereInput): Promise<Leaver[]> {
  const select = { schoolId: true, accountId: true };
  const requests = await db().joinRequest.findMany({ where, select });
  await db().joinRequest.deleteMany({ where });
  return requests.map((request) => ({ ...request, pupilId: null }));
}

function inYears7To11(now: Date): Prisma.PupilWhereInput {
  return { leftAt: null, year7In: { gte: year7InFor(11, londonDay(now)) } };
}

/** A pupil in Years 7 to 11 is school age, whatever their account said. */
export async function keepAtSchoolAge(
  actorId: string,
  pupils: Prisma.PupilWhereInput,
  now: Date,
): Promise<void> {
  const accounts = await db().account.findMany({
    where: {
      onRoll: { AND: [pupils, inYears7To11(now)] },
      accountType: "personal",
      isAdmin: false,
      OR: [{ ageBand: null }, { ageBand: { not: "school" } }],
    },
    orderBy: { id: "asc" },
    select: { id: true },
  });
  for (const { id } of accounts) await changeAgeBand(id, "school", now, actorId);
}

/** Their address on a roll counts too, or leaving the school here would be a way round it. */
export async function refuseToRaiseAge(accountId: string, now: Date): Promise<void> {
  const account = await db().account.findFirst({
    where: { id: accountId, ageBand: "school" },
    select: { email: true },
  });
  if (!account) return;
  const where = { ...inYears7To11(now), OR: [{ accountId }, { email: account.email }] };
  if ((await db().pupil.count({ where })) === 0) return;
  throw new Conflict(
    "Your school's roll says that you have not finished Year 11. If that is wrong, ask your school to correct it.",
    { field: "ageBand" },
  );
}
