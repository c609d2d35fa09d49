import { fullName, type Staff } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { schoolYearOf, yearGroupOf } from "~/features/schools/school-year";
import { dateToDay, formatDate } from "~/lib/dates";
import { couldBeIdentifier } from "~/lib/identifier";
import { paged, type Page } from "~/lib/paging";
import { db, type Prisma } from "~/platform/db.server";
import { inBatches, type CsvRow } from "~/platform/formats/csv.server";
import {
  describeLength,
  kindLabels,
  minutesInADay,
  workplaceKinds,
  type EncounterKind,
} from "../encounter";
import { countsTowardsGuarantee } from "./guarantee";

const attended = {
  where: { absent: false },
  orderBy: [{ encounter: { heldOn: "desc" } }, { encounterId: "asc" }],
  include: { encounter: { omit: { groups: true } } },
} satisfies Prisma.AttendanceFindManyArgs;

/** One pupil at one encounter. The year and tutor group are those of the time. */
export interface Met {
  id: string;
  kind: EncounterKind;
  employer: string;
  heldOn: string;
  minutes: number;
  year: number | null;
  tutorGroup: string | null;
}

function toMet(
  { encounter, tutorGroup, ...row }: Prisma.AttendanceGetPayload<typeof attended>,
  pupil: { year7In: number | null },
): Met {
  const { id, kind, employer, minutes } = encounter;
  const heldOn = dateToDay(encounter.heldOn);
  const year7In = row.year7In ?? pupil.year7In;
  const year = year7In === null ? null : yearGroupOf(year7In, heldOn);
  return { id, kind, employer, minutes, heldOn, year, tutorGroup };
}

export async function findPupilRecord(
  schoolId: string,
  id: string,
  page: number,
): Promise<{ name: string; met: Page<Met> } | null> {
  const pupil = couldBeIdentifier(id) && (await db().pupil.findFirst({ where: { schoolId, id } }));
  if (!pupil) return null;
  const where = { ...attended.where, pupilId: id };
  const met = await paged(page, 50, db().attendance.count({ where }), async (range) =>
    (await db().attendance.findMany({ ...attended, where, ...range })).map((row) =>
      toMet(row, pupil),
    ),
  );
  return { name: fullName(pupil), met };
}

// prettier-ignore
const headings = [
  "Pupil ID", "Last name", "First name", "Date", "School year", "Year group", "Tutor group", "Kind",
  "Employer", "Length", "Experience of a workplace", "Days towards the guarantee", "Left the school",
];

async function* evidenceRows(schoolId: string): AsyncGenerator<CsvRow> {
  yield headings;
  const pupils = inBatches(
    (range) =>
      db().pupil.findMany({
        where: { schoolId },
        orderBy: [{ lastName: "asc" }, { firstName: "asc" }, { id: "asc" }],
        include: { attendances: attended },
        relationLoadStrategy: "query",
        ...range,
      }),
    100,
  );
  for await (const pupil of pupils) {
    for (const row of pupil.attendances) {
      const { kind, employer, heldOn, minutes, year, tutorGroup } = toMet(row, pupil);
      const began = schoolYearOf(heldOn);
      const days = countsTowardsGuarantee(kind, year) ? minutes / minutesInADay : 0;
      yield [
        ...[pupil.schoolRef, pupil.lastName, pupil.firstName],
        ...[formatDate(heldOn), `${began} to ${began + 1}`, year, tutorGroup],
        ...[kindLabels[kind], employer, describeLength(minutes)],
        workplaceKinds.includes(kind) ? "Yes" : "No",
        Number(days.toFixed(2)),
        pupil.leftAt && formatDate(pupil.leftAt),
      ];
    }
  }
}

/** One row for each pupil and each encounter that they came to. */
export async function exportEvidence({ id, schoolId }: Staff): Promise<AsyncIterable<CsvRow>> {
  const rows = await db().attendance.count({ where: { ...attended.where, pupil: { schoolId } } });
  await recordActivity(id, "school.evidence_exported", schoolId, { rows });
  return evidenceRows(schoolId);
}
