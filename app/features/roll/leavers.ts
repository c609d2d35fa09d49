import { listName } from "~/features/schools/pupils/pupil";
import { describeYear } from "~/features/schools/school-year";
import { plural } from "~/lib/text/text";
import { groupBy, type KnownPupil } from "./match-pupils";
import { describePupil, type Plan } from "./plan-roll";
import type { LeaverChoice } from "./roll-preview";

const few = 5;
/** In one year. A form can carry only 500 fields. */
const mostBoxes = 50;

const wholeYear = ({ year7In }: KnownPupil): string => `year-${year7In}`;

/** Oldest first. A year that the file does not have at all gets one box, and not one for each pupil. */
export function offerLeavers({ missing, years, asOf }: Plan): LeaverChoice[] {
  const byAge = missing.toSorted((a, b) => (a.year7In ?? 0) - (b.year7In ?? 0));
  return [...groupBy(byAge, wholeYear)].flatMap(([value, pupils]) => {
    const year7In = pupils[0]?.year7In ?? null;
    const each = pupils.map((pupil) => ({
      value: pupil.id,
      label: listName(pupil),
      hint: describePupil(pupil, asOf),
    }));
    if (pupils.length <= few) return each;
    const year = describeYear(year7In, asOf);
    const who = `${plural(pupils.length, "pupil")} ${year ? `in ${year}` : "with no year"}`;
    if (!years.has(year7In))
      return [{ value, label: `All ${who}`, hint: "The file has nobody in that year." }];
    return [
      { value, label: `The ${who} who are not in the file` },
      ...(pupils.length <= mostBoxes ? each : []),
    ];
  });
}

/** Nobody who is in the file can be among them. */
export function tickedLeavers({ missing }: Plan, ticked: string[]): string[] {
  return missing
    .filter((pupil) => ticked.includes(pupil.id) || ticked.includes(wholeYear(pupil)))
    .map(({ id }) => id);
}
