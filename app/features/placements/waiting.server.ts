import { addDaysTo, day, dayToDate, londonDay } from "~/lib/dates";
import { paged, type Page } from "~/lib/paging";
import { olderThan } from "~/platform/cut-offs.server";
import { db, type Prisma } from "~/platform/db.server";
import { loadPlacements, unfinished, type Placement } from "./load-placement.server";
import { chasing } from "./placement";
import { describeStep, namesOf, nextSteps } from "./steps";

/** Keeps count from when its next steps became these. Says whether they are new. */
export async function noteWaiting({ id, steps, waiting }: Placement, now: Date): Promise<boolean> {
  const keys = nextSteps(steps).map(({ key }) => key);
  const waitingFor = keys.join() || null;
  if (waitingFor === waiting.waitingFor) return false;
  const since = waitingFor ? now : null;
  await db().placement.updateMany({
    where: { id },
    data: { waitingFor, waitingSince: since, askedAt: since, chases: 0 },
  });
  return true;
}

export interface StuckPlacement {
  id: string;
  pupil: string;
  host: string;
  school: string | null;
  teacherEmail: string | null;
  startsOn: string | null;
  waitingFor: string[];
  waitingSince: Date | null;
}

/** Those that have waited too long for one step, and those that start soon and are not confirmed. */
export function listStuck(page: number, now: Date): Promise<Page<StuckPlacement>> {
  const soon = dayToDate(addDaysTo(londonDay(now), chasing.soonDays));
  const where: Prisma.PlacementWhereInput = {
    ...unfinished,
    OR: [
      { waitingSince: olderThan(now, chasing.stuckDays * day) },
      { state: "arranging", startsOn: { lte: soon } },
    ],
  };
  return paged(page, 50, db().placement.count({ where }), async (range) => {
    const stuck = await loadPlacements(
      { where, orderBy: [{ startsOn: "asc" }, { id: "asc" }], ...range },
      now,
    );
    return stuck.map((each) => ({
      id: each.id,
      pupil: each.pupil.fullName,
      host: each.host.name,
      school: each.roll?.school ?? null,
      teacherEmail: each.adults.teacher,
      startsOn: each.dates?.startsOn ?? null,
      waitingFor: nextSteps(each.steps).map((step) => describeStep(step, namesOf(each))),
      waitingSince: each.waiting.waitingSince,
    }));
  });
}
