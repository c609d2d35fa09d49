import { findNextSteps } from "~/features/placements/next-steps.server";
import type { Party } from "~/features/placements/placement";
import { describeStep } from "~/features/placements/steps";
import { groupOf, warnOfOtherDates } from "~/features/schools/groups/group-week";
import { onRoll } from "~/features/schools/roll.server";
import { yearGroupOf } from "~/features/schools/school-year";
import type { PlacementState } from "~/generated/prisma/enums";
import { dateToDay, londonDay } from "~/lib/dates";
import { pageOf, type Page } from "~/lib/paging";
import { db, type Prisma } from "~/platform/db.server";
import { choosePupils, type BoardFilter } from "./board-filter";
import { currentPlacements, isOver, stageKeys, stageOf, type Stage } from "./stages";

export interface BoardPlacement {
  id: string;
  state: PlacementState;
  stage: Stage;
  host: string;
  startsOn: string | null;
  endsOn: string | null;
  isOutsideWeek: boolean;
  absences: string[];
  next: { party: Party; words: string; hasAddress: boolean } | null;
}

export interface BoardPupil {
  id: string;
  schoolRef: string | null;
  firstName: string;
  lastName: string;
  name: string;
  year: number | null;
  tutorGroup: string | null;
  groupId: string | null;
  stage: Stage;
  /** The first is the one that gives their stage. */
  current: BoardPlacement[];
  /** Those of earlier years too. */
  all: BoardPlacement[];
}

type Group = Prisma.GroupGetPayload<{ select: typeof groupFields }>;

const groupFields = { id: true, name: true, year7In: true, startsOn: true, endsOn: true } as const;

const placementFields = {
  id: true,
  rollId: true,
  state: true,
  startsOn: true,
  endsOn: true,
  absences: true,
  parentEmail: true,
  hostName: true,
  company: { select: { name: true } },
  job: { select: { startsOn: true, endsOn: true } },
} satisfies Prisma.PlacementSelect;

type StoredPlacement = Prisma.PlacementGetPayload<{ select: typeof placementFields }>;

/** The whole roll by surname, each pupil with their placements. */
export async function readRoll(
  schoolId: string,
  now: Date,
): Promise<{ pupils: BoardPupil[]; groups: Group[] }> {
  const today = londonDay(now);
  const [rows, groups, placements, steps] = await Promise.all([
    db().pupil.findMany({
      where: onRoll(schoolId),
      orderBy: [{ lastName: "asc" }, { firstName: "asc" }, { id: "asc" }],
      select: {
        id: true,
        schoolRef: true,
        firstName: true,
        lastName: true,
        year7In: true,
        tutorGroup: true,
        groupId: true,
      },
    }),
    db().group.findMany({ where: { schoolId }, select: groupFields }),
    db().placement.findMany({
      where: { roll: onRoll(schoolId), state: { not: "ended" } },
      orderBy: [{ startsOn: "asc" }, { id: "asc" }],
      select: placementFields,
    }),
    findNextSteps(schoolId, now),
  ]);
  const byPupil = new Map<string | null, StoredPlacement[]>();
  for (const each of placements)
    byPupil.set(each.rollId, [...(byPupil.get(each.rollId) ?? []), each]);

  function describe(stored: StoredPlacement, firstName: string, week?: Group): BoardPlacement {
    const { id, state, absences } = stored;
    // Until the host gives dates, its advert's stand in.
    const { startsOn, endsOn } = stored.startsOn ? stored : (stored.job ?? stored);
    const dated = {
      state,
      startsOn: startsOn && dateToDay(startsOn),
      endsOn: endsOn && dateToDay(endsOn),
    };
    const host = stored.company?.name ?? stored.hostName ?? "";
    const step = steps.get(id);
    const days = startsOn && endsOn && !isOver(stored) ? { startsOn, endsOn } : null;
    return {
      ...dated,
      id,
      host,
      absences,
      stage: stageOf(dated, step?.party, today),
      isOutsideWeek: warnOfOtherDates(days, week ?? null, today) !== null,
      next: step
        ? {
            party: step.party,
            words: describeStep(step, { firstName, companyName: host }),
            hasAddress: step.party !== "parent" || stored.parentEmail !== null,
          }
        : null,
    };
  }

  const pupils = rows.map(({ year7In, ...row }) => {
    const group = groupOf({ groupId: row.groupId, year7In }, groups);
    const all = (byPupil.get(row.id) ?? []).map((each) => describe(each, row.firstName, group));
    const current = currentPlacements(all, group && dateToDay(group.startsOn));
    return {
      ...row,
      name: `${row.firstName} ${row.lastName}`.trim(),
      year: year7In === null ? null : yearGroupOf(year7In, today),
      groupId: group?.id ?? null,
      stage: current[0]?.stage ?? "none",
      current,
      all,
    };
  });
  return { pupils, groups };
}

export function atStage(pupils: BoardPupil[], stage: Stage | ""): BoardPupil[] {
  return stage ? pupils.filter((pupil) => pupil.stage === stage) : pupils;
}

export interface FilterChoices {
  years: { value: string; label: string }[];
  groups: { value: string; label: string }[];
}

/** A group that takes in a whole year is chosen by its year. */
export function choicesFor(pupils: BoardPupil[], groups: Group[], year: string): FilterChoices {
  const inYear = pupils.filter((pupil) => !year || String(pupil.year) === year);
  const tutorGroups = new Set(inYear.flatMap(({ tutorGroup }) => tutorGroup ?? []));
  return {
    years: [...new Set(pupils.flatMap((pupil) => pupil.year ?? []))]
      .sort((a, b) => a - b)
      .map((each) => ({ value: String(each), label: `Year ${each}` })),
    groups: [
      ...groups
        .filter(({ id, year7In }) => year7In === null && inYear.some((p) => p.groupId === id))
        .map(({ id, name }) => ({ value: id, label: name })),
      ...[...tutorGroups]
        .sort(new Intl.Collator("en", { numeric: true }).compare)
        .map((name) => ({ value: name, label: name })),
    ],
  };
}

export interface Board {
  onRoll: number;
  choices: FilterChoices;
  /** Of those who pass the other filters. */
  counts: { stage: Stage; count: number }[];
  pupils: Page<BoardPupil>;
}

const pageSize = 50;

export async function readBoard(
  schoolId: string,
  filter: BoardFilter,
  page: number,
  now: Date,
): Promise<Board> {
  const { pupils, groups } = await readRoll(schoolId, now);
  const chosen = choosePupils(pupils, filter);
  const inOrder = stageKeys.flatMap((stage) => atStage(chosen, stage));
  return {
    onRoll: pupils.length,
    choices: choicesFor(pupils, groups, filter.year),
    counts: stageKeys.map((stage) => ({ stage, count: atStage(chosen, stage).length })),
    pupils: pageOf(atStage(inOrder, filter.stage), page, pageSize),
  };
}
