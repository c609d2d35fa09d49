import { db, lockByName } from "~/platform/db.server";
import { loadPlacements, type Placement } from "../load-placement.server";
import { acceptedStates } from "../placement";
import { shareADay, type Dates } from "../terms";

/** Whatever gives one pupil's placements their days takes turns. It comes before any row's lock. */
export async function lockPupilsDays(id: string): Promise<void> {
  const placement = await db().placement.findUnique({
    where: { id },
    select: { pupilId: true, rollId: true },
  });
  if (placement) await lockByName(`placement-days:${placement.rollId ?? placement.pupilId}`);
}

/** Another placement that the pupil has accepted, and that is on one of these days. */
export async function findClash(
  { id }: Placement,
  wanted: Dates,
  now: Date,
): Promise<Placement | undefined> {
  const withThis = { placements: { some: { id } } };
  const samePupil = { OR: [{ pupil: withThis }, { roll: withThis }], id: { not: id } };
  const others = await loadPlacements(
    { where: { ...samePupil, state: { in: acceptedStates } } },
    now,
  );
  return others.find(({ dates, proposal }) =>
    [dates, proposal?.terms].some((held) => held && shareADay(wanted, held)),
  );
}
