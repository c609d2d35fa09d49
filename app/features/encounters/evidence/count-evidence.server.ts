import { onRoll } from "~/features/schools/roll.server";
import { schoolYearOf, yearGroupOf } from "~/features/schools/school-year";
import { londonDay } from "~/lib/dates";
import { db, Prisma } from "~/platform/db.server";
import { workplaceKinds, type EncounterKind } from "../encounter";
import { guaranteedMinutes, stageFor, stages, type StageName } from "./guarantee";

/** Under each stage's name are the minutes that count towards it. */
export interface PupilEvidence extends Record<StageName, number> {
  id: string;
  firstName: string;
  lastName: string;
  year: number | null;
  tutorGroup: string | null;
  thisYear: number;
  workplaces: number;
}

type Counts = Pick<PupilEvidence, "id" | "thisYear" | "workplaces" | StageName>;

const nothing = { thisYear: 0, workplaces: 0, early: 0, later: 0 };

function isKindSql(kinds: EncounterKind[]): Prisma.Sql {
  return Prisma.sql`kind = ANY (${kinds}::"EncounterKind"[])`;
}

function minutesSql({ from, to, kinds }: (typeof stages)[StageName]): Prisma.Sql {
  return Prisma.sql`coalesce(sum(minutes) FILTER (
    WHERE 7 + school_year - year_7_in BETWEEN ${from} AND ${to} AND ${isKindSql(kinds)}
  ), 0)::int`;
}

/**
 * OFFSET 0 keeps each encounter's pupils to one look in an index. Left to choose, Postgres can take
 * many seconds over rows that are newer than its statistics, as they are after an import.
 */
function countByPupil(schoolId: string, schoolYear: number): Promise<Counts[]> {
  return db().$queryRaw`
    WITH held AS MATERIALIZED (
      SELECT id, kind, minutes, ${isKindSql(workplaceKinds)} AS is_workplace,
        extract(year FROM held_on - interval '8 months')::int AS school_year
      FROM encounters WHERE school_id = ${schoolId}
    )
    SELECT pupil_id AS id,
      count(*) FILTER (WHERE school_year >= ${schoolYear})::int AS "thisYear",
      count(*) FILTER (WHERE is_workplace)::int AS workplaces,
      ${minutesSql(stages.early)} AS early, ${minutesSql(stages.later)} AS later
    FROM held, LATERAL (
      -- A pupil who had no year at the time takes the one that a later roll gave them.
      SELECT pupil_id, coalesce(year_7_in, (SELECT year_7_in FROM pupils WHERE id = pupil_id)) AS year_7_in
      FROM attendances WHERE encounter_id = held.id AND NOT absent OFFSET 0
    ) AS came
    WHERE is_workplace OR school_year >= ${schoolYear}
    GROUP BY pupil_id`;
}

/** One line for each pupil on the roll, with those who have had least first. */
export async function countEvidence(schoolId: string, now: Date): Promise<PupilEvidence[]> {
  const today = londonDay(now);
  const [roll, counts] = await Promise.all([
    db().pupil.findMany({
      where: onRoll(schoolId),
      orderBy: [{ lastName: "asc" }, { firstName: "asc" }, { id: "asc" }],
      select: { id: true, firstName: true, lastName: true, year7In: true, tutorGroup: true },
    }),
    countByPupil(schoolId, schoolYearOf(today)),
  ]);
  const countsOf = new Map(counts.map((each) => [each.id, each]));
  return roll
    .map(({ year7In, ...pupil }) => ({
      ...pupil,
      ...(countsOf.get(pupil.id) ?? nothing),
      year: year7In === null ? null : yearGroupOf(year7In, today),
    }))
    .sort((a, b) => a.thisYear - b.thisYear || a.workplaces - b.workplaces);
}

/** A total, and how many pupils it says something about. */
export interface YearEvidence {
  year: number | null;
  pupils: number;
  thisYear: number;
  withNoneThisYear: number;
  workplaces: number;
  withNoWorkplace: number;
  minutes: number;
  withAllDays: number;
}

export function totalByYear(roll: PupilEvidence[]): YearEvidence[] {
  const years = [...new Set(roll.map(({ year }) => year))].sort((a, b) => (a ?? 99) - (b ?? 99));
  return years.map((year) => {
    const pupils = roll.filter((pupil) => pupil.year === year);
    const sum = (of: (pupil: PupilEvidence) => number | boolean): number =>
      pupils.reduce((total, pupil) => total + Number(of(pupil)), 0);
    const minutesOf = (pupil: PupilEvidence): number => (year === null ? 0 : pupil[stageFor(year)]);
    return {
      year,
      pupils: pupils.length,
      thisYear: sum(({ thisYear }) => thisYear),
      withNoneThisYear: sum(({ thisYear }) => thisYear === 0),
      workplaces: sum(({ workplaces }) => workplaces),
      withNoWorkplace: sum(({ workplaces }) => workplaces === 0),
      minutes: sum(minutesOf),
      withAllDays: sum((pupil) => minutesOf(pupil) >= guaranteedMinutes),
    };
  });
}
