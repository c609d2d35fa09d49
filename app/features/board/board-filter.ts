import { looseKey } from "~/lib/text/text";
import { stageKeys, type Stage } from "./stages";

/** As it is in the address. An empty value lets everybody through. */
export type BoardFilter = {
  stage: Stage | "";
  year: string;
  /** A tutor group's name, or a group's id. */
  group: string;
  q: string;
};

export function parseBoardFilter(query: URLSearchParams): BoardFilter {
  const read = (name: string): string => query.get(name)?.trim().slice(0, 200) ?? "";
  const stage = stageKeys.find((key) => key === read("stage")) ?? "";
  return { stage, year: read("year"), group: read("group"), q: read("q") };
}

interface Filtered {
  name: string;
  year: number | null;
  tutorGroup: string | null;
  groupId: string | null;
}

/** Everything but the stage, because the counts of stages are made from what this leaves. */
export function choosePupils<Pupil extends Filtered>(
  pupils: Pupil[],
  { year, group, q }: BoardFilter,
): Pupil[] {
  const words = q.split(/[\s,]+/).map(looseKey);
  return pupils.filter(
    (pupil) =>
      (!year || String(pupil.year) === year) &&
      (!group || pupil.tutorGroup === group || pupil.groupId === group) &&
      (!q || words.every((word) => looseKey(pupil.name).includes(word))),
  );
}

/** "Year 10, 10B" */
export function describeClass({ year, tutorGroup }: Pick<Filtered, "year" | "tutorGroup">): string {
  return [year && `Year ${year}`, tutorGroup].filter(Boolean).join(", ");
}
