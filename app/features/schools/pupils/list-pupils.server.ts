import type { Staff } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { londonDay } from "~/lib/dates";
import { couldBeIdentifier } from "~/lib/identifier";
import { pageOf, parsePage, type Page } from "~/lib/paging";
import { looseKey } from "~/lib/text/text";
import { db, type Prisma } from "~/platform/db.server";
import type { CsvRow } from "~/platform/formats/csv.server";
import { onRoll } from "../roll.server";
import { yearGroupOf } from "../school-year";
import { detailLabels, type PupilDetails } from "./pupil";

export const detailFields = {
  firstName: true,
  lastName: true,
  year7In: true,
  tutorGroup: true,
  schoolRef: true,
  email: true,
  parentEmail: true,
} as const;

export interface ListedPupil extends PupilDetails {
  id: string;
  year: number | null;
  leftAt: Date | null;
  hasAccount: boolean;
}

async function findPupils(where: Prisma.PupilWhereInput, now: Date): Promise<ListedPupil[]> {
  const pupils = await db().pupil.findMany({
    where,
    orderBy: [{ lastName: "asc" }, { firstName: "asc" }, { id: "asc" }],
    select: { ...detailFields, id: true, leftAt: true, accountId: true },
  });
  const today = londonDay(now);
  return pupils.map(({ accountId, ...pupil }) => ({
    ...pupil,
    year: pupil.year7In === null ? null : yearGroupOf(pupil.year7In, today),
    hasAccount: accountId !== null,
  }));
}

/** Leavers are found too. */
export async function findPupil(
  schoolId: string,
  id: string,
  now: Date,
): Promise<ListedPupil | null> {
  return couldBeIdentifier(id) ? ((await findPupils({ schoolId, id }, now))[0] ?? null) : null;
}

export interface PupilList {
  pupils: Page<ListedPupil>;
  years: number[];
  onRoll: number;
  leavers: number;
}

/** A roll is small enough to search here, where accents and apostrophes can be ignored. */
export async function listPupils(
  schoolId: string,
  query: URLSearchParams,
  now: Date,
): Promise<PupilList> {
  const all = await findPupils({ schoolId }, now);
  const shown = all.filter(({ leftAt }) => Boolean(leftAt) === (query.get("show") === "left"));
  const words = (query.get("q") ?? "")
    .split(/[\s,]+/, 10)
    .map(looseKey)
    .filter(Boolean);
  const wantedYear = query.get("year");
  const matching = shown.filter(({ year, firstName, lastName, tutorGroup, schoolRef }) => {
    if (wantedYear && String(year) !== wantedYear) return false;
    const texts = [firstName, lastName, tutorGroup, schoolRef];
    return words.every((word) => texts.some((text) => text && looseKey(text).includes(word)));
  });
  const leavers = all.filter(({ leftAt }) => leftAt).length;
  return {
    pupils: pageOf(matching, parsePage(query.get("page")), 50),
    years: [...new Set(shown.flatMap(({ year }) => year ?? []))].sort((a, b) => a - b),
    onRoll: all.length - leavers,
    leavers,
  };
}

export async function exportRoll({ id, schoolId }: Staff, now: Date): Promise<CsvRow[]> {
  const pupils = await findPupils(onRoll(schoolId), now);
  await recordActivity(id, "school.roll_exported", schoolId, { rows: pupils.length });
  const fields = Object.keys(detailLabels) as (keyof PupilDetails)[];
  return [
    Object.values(detailLabels),
    ...pupils.map((pupil) => fields.map((field) => pupil[field === "year7In" ? "year" : field])),
  ];
}
