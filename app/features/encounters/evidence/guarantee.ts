import { minutesInADay, workplaceKinds, type EncounterKind } from "../encounter";

/** The work experience guarantee asks for five days' worth in each of these stages. */
export const stages = {
  early: { label: "Years 7 to 9", from: 7, to: 9, kinds: workplaceKinds },
  later: { label: "Years 10 and 11", from: 10, to: 11, kinds: ["placement"] as EncounterKind[] },
};
export type StageName = keyof typeof stages;

export const guaranteedDays = 5;
export const guaranteedMinutes = guaranteedDays * minutesInADay;

/** The stage that a year is in, or has last been through. */
export function stageFor(yearGroup: number): StageName {
  return yearGroup <= stages.early.to ? "early" : "later";
}

export function countsTowardsGuarantee(kind: EncounterKind, yearGroup: number | null): boolean {
  if (yearGroup === null) return false;
  const { from, to, kinds } = stages[stageFor(yearGroup)];
  return yearGroup >= from && yearGroup <= to && kinds.includes(kind);
}
