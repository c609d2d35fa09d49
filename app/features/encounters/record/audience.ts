// Who an encounter was for, as a list of groups. "2023" is the year whose Year 7 began in 2023,
// and "2023/10B" is one of its tutor groups.
import { describeYear } from "~/features/schools/school-year";

export interface Grouped {
  year7In: number | null;
  tutorGroup: string | null;
}

const noYear = "none";

/** Their year, and then their tutor group if they have one. */
export function groupsOf({ year7In, tutorGroup }: Grouped): string[] {
  const year = String(year7In ?? noYear);
  return tutorGroup ? [year, `${year}/${tutorGroup}`] : [year];
}

export function readGroup(group: string): Grouped {
  const [year, ...tutorGroup] = group.split("/");
  return {
    year7In: year === noYear ? null : Number(year),
    tutorGroup: tutorGroup.join("/") || null,
  };
}

export function isIn(groups: string[], pupil: Grouped): boolean {
  return groupsOf(pupil).some((group) => groups.includes(group));
}

/** "Year 10" or "Year 10, 10B", as it was on that day. */
export function describeGroup({ year7In, tutorGroup }: Grouped, day: string): string {
  return [describeYear(year7In, day) ?? "No year given", tutorGroup].filter(Boolean).join(", ");
}

export function describeAudience(groups: string[], day: string): string {
  return groups.map((group) => describeGroup(readGroup(group), day)).join("; ");
}

/** The youngest first. */
export function byGroup(one: Grouped, other: Grouped): number {
  return (
    (other.year7In ?? 0) - (one.year7In ?? 0) ||
    (one.tutorGroup ?? "").localeCompare(other.tutorGroup ?? "", "en-GB", { numeric: true })
  );
}

/** The groups as the form's two lists of boxes hold them. */
export function splitGroups(groups: string[]): { years: string[]; tutorGroups: string[] } {
  const sorted = [...new Set(groups)].sort((a, b) => byGroup(readGroup(a), readGroup(b)));
  return {
    years: sorted.filter((group) => !group.includes("/")),
    tutorGroups: sorted.filter((group) => group.includes("/")),
  };
}
