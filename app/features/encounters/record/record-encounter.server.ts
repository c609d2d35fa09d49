import type { Staff } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { lockSchool, onRoll } from "~/features/schools/roll.server";
import { yearGroupOf } from "~/features/schools/school-year";
import { dayToDate, londonDay } from "~/lib/dates";
import { found, UserError } from "~/lib/errors";
import { db, transaction, type Prisma } from "~/platform/db.server";
import type { AttendanceInput, EncounterInput } from "../encounter-forms";
import { markRecorded } from "../requests/answer-request.server";
import { describeGroup, groupsOf, isIn, readGroup, splitGroups, type Grouped } from "./audience";
import { ownEvent } from "./find-encounters.server";

type Row = Grouped & { pupilId: string; absent: boolean };
type Saved = Prisma.EncounterGetPayload<{ include: { attendances: true } }>;

const countCame = (rows: Row[]): number => rows.filter(({ absent }) => !absent).length;

function chosenGroups(input: EncounterInput, offered: string[], now: Date): string[] {
  const today = londonDay(now);
  if (input.heldOn > today)
    throw new UserError("That day has not come yet. Record it once it has happened.", {
      field: "heldOn",
    });
  const { years, tutorGroups } = splitGroups([...input.years, ...input.tutorGroups]);
  const groups = [...years, ...tutorGroups];
  const refusal = (message: string): UserError => new UserError(message, { field: "years" });
  if (groups.length === 0) throw refusal("Tick the years or tutor groups that came.");
  if (groups.some((group) => !offered.includes(group)))
    throw refusal("The roll has changed since you opened this. Check who came, and send it again.");

  const yearOf = (group: Grouped): string => describeGroup({ ...group, tutorGroup: null }, today);
  const twice = tutorGroups.map(readGroup).find((group) => isIn(years, group));
  if (twice)
    throw refusal(
      `You ticked all of ${yearOf(twice)}, and its tutor group ${twice.tutorGroup}. Untick one of them.`,
    );
  const tooYoung = groups
    .map(readGroup)
    .find(({ year7In }) => year7In !== null && yearGroupOf(year7In, input.heldOn) < 7);
  if (tooYoung)
    throw refusal(
      `Today's ${yearOf(tooYoung)} had not started Year 7 on that date. Check the date, and tick the years that the pupils are in now.`,
    );
  return groups;
}

/** Today's roll is asked only about a group that is newly ticked. The rest stay as they were recorded. */
async function changesFor(
  schoolId: string,
  input: EncounterInput,
  before: Pick<Saved, "groups" | "attendances" | "came">,
  now: Date,
): Promise<{
  details: Omit<Prisma.EncounterCreateManyInput, "schoolId">;
  added: Row[];
  removed: Row[];
}> {
  const roll = await db().pupil.findMany({
    where: onRoll(schoolId),
    select: { id: true, year7In: true, tutorGroup: true },
  });
  const groups = chosenGroups(input, [...new Set(roll.flatMap(groupsOf)), ...before.groups], now);
  const recorded = new Set(before.attendances.map(({ pupilId }) => pupilId));
  const expected = roll.filter((pupil) => isIn(groups, pupil));
  const stillExpected = new Set(expected.map(({ id }) => id));
  const added = expected
    .filter((pupil) => !recorded.has(pupil.id) && !isIn(before.groups, pupil))
    .map(({ id, ...pupil }) => ({ ...pupil, pupilId: id, absent: false }));
  const removed = before.attendances.filter(
    (row) => !isIn(groups, row) && !stillExpected.has(row.pupilId),
  );
  const { kind, employer, minutes } = input;
  const came = before.came + added.length - countCame(removed);
  return {
    details: { kind, employer, minutes, groups, came, heldOn: dayToDate(input.heldOn) },
    added,
    removed,
  };
}

/** Everybody who is in those groups today is recorded as having come. It gives the new record's id. */
export function recordEncounter(staff: Staff, input: EncounterInput, now: Date): Promise<string> {
  const { schoolId } = staff;
  return transaction(async () => {
    await lockSchool(schoolId);
    const nothing = { groups: [], attendances: [], came: 0 };
    const { details, added } = await changesFor(schoolId, input, nothing, now);
    const { id } = await db().encounter.create({
      data: { ...details, schoolId, attendances: { createMany: { data: added } } },
    });
    if (input.request) await markRecorded(staff, input.request, id, now);
    await recordActivity(staff.id, "school.encounter_recorded", schoolId, { encounterId: id });
    return id;
  });
}

async function lockEvent({ schoolId }: Staff, id: string): Promise<Saved> {
  await lockSchool(schoolId);
  const where = ownEvent(schoolId, id);
  return found(await db().encounter.findFirst({ where, include: { attendances: true } }));
}

export function correctEncounter(
  staff: Staff,
  id: string,
  input: EncounterInput,
  now: Date,
): Promise<void> {
  const { schoolId } = staff;
  return transaction(async () => {
    const before = await lockEvent(staff, id);
    const { details, added, removed } = await changesFor(schoolId, input, before, now);
    const attendances = {
      deleteMany: { pupilId: { in: removed.map(({ pupilId }) => pupilId) } },
      createMany: { data: added },
    };
    await db().encounter.update({ where: { id }, data: { ...details, attendances } });
    await recordActivity(staff.id, "school.encounter_corrected", schoolId, { encounterId: id });
  });
}

export function saveAttendance(staff: Staff, id: string, input: AttendanceInput): Promise<void> {
  return transaction(async () => {
    const { attendances, came } = await lockEvent(staff, id);
    const ticked = new Set(input.pupils);
    const present = attendances
      .map(({ pupilId }) => pupilId)
      .filter((pupilId) => ticked.has(pupilId) === (input.ticked === "came"));
    if (present.length === 0)
      throw new UserError("That would mean that nobody came. If so, delete this record.", {
        field: "ticked",
      });
    const mark = (pupilId: Prisma.StringFilter, absent: boolean): Promise<unknown> =>
      db().attendance.updateMany({ where: { encounterId: id, pupilId }, data: { absent } });
    await mark({ in: present }, false);
    await mark({ notIn: present }, true);
    await db().encounter.update({
      where: { id },
      data: { came: came + present.length - countCame(attendances) },
    });
    await recordActivity(staff.id, "school.encounter_corrected", staff.schoolId, {
      encounterId: id,
    });
  });
}

export function deleteEncounter(staff: Staff, id: string): Promise<void> {
  return transaction(async () => {
    await lockEvent(staff, id);
    await db().encounter.delete({ where: { id } });
    await recordActivity(staff.id, "school.encounter_deleted", staff.schoolId, { encounterId: id });
  });
}
