import { retention } from "~/lib/retention";
import { monthsOld } from "~/platform/cut-offs.server";
import { db } from "~/platform/db.server";
import type { Actor, AgeBand } from "./account";

/** A company that has known somebody as school age goes on doing so, whatever they say later. */
export async function ageBandFor(actor: Actor, companyId: string): Promise<AgeBand | null> {
  const known = await db().account.count({
    where: { id: actor.id, knownAsPupilBy: { has: companyId } },
  });
  return known > 0 ? "school" : actor.ageBand;
}

export async function noteKnownAsPupil(id: string, companyIds: string[]): Promise<void> {
  await db().$executeRaw`
    UPDATE accounts
    SET known_as_pupil_by = ARRAY(SELECT DISTINCT unnest(known_as_pupil_by || ${companyIds}::text[]))
    WHERE id = ${id}`;
}

export async function purgeKnownAsPupil(now: Date): Promise<void> {
  await db().account.updateMany({
    where: {
      knownAsPupilBy: { isEmpty: false },
      ageBand: { not: "school" },
      ageRaisedAt: monthsOld(now, retention.knownAsPupilMonths),
    },
    data: { knownAsPupilBy: [] },
  });
}
