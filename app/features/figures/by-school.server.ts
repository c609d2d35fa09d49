import { db } from "~/platform/db.server";
import { inFives, sumOf, type Counted } from "./in-fives";

type BySchool = Counted<"school">;

/**
 * Each school's figures for a period. `placements` is the whole site's history of them.
 *
 * A school's placements are some of the site's. If the two were put in fives separately, their
 * difference could give a few away, so the site's own batches are shared out among the schools.
 */
export async function figuresBySchool(
  placements: { when: string; count: number }[],
  { from, to }: { from: string; to: string },
): Promise<{ label: string; figures: number[] }[]> {
  const recorded = await db().$queryRaw<(BySchool & { isPlacement: boolean; label: string })[]>`
    SELECT held_on::text AS "when", schools.id AS school, concat_ws(', ', name, town) AS label,
      kind = 'placement' AS "isPlacement", sum(came)::int AS count
    FROM encounters JOIN schools ON schools.id = school_id
    WHERE held_on <= ${to}::date GROUP BY 1, 2, 3, 4`;
  const events = recorded.filter(({ isPlacement }) => !isPlacement);
  const sharedOut = [
    ...placements.map(({ when, count }) => ({ when, count, school: "" })),
    ...recorded
      .filter(({ isPlacement }) => isPlacement)
      .flatMap((ours) => [ours, { when: ours.when, count: -ours.count, school: "" }]),
  ];
  const columns = [events, sharedOut].map((history) =>
    inFives<"school">(history, ["school"]).filter(({ when }) => when >= from),
  );
  // A school that was listed with nothing would be known to have had a few.
  return [...new Map(recorded.map(({ school, label }) => [school, label]))]
    .map(([id, label]) => ({
      label,
      figures: columns.map((batches) => sumOf(batches.filter(({ school }) => school === id))),
    }))
    .filter(({ figures }) => figures.some(Boolean))
    .sort((a, b) => a.label.localeCompare(b.label));
}
