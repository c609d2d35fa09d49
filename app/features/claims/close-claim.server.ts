import { recordActivity } from "~/features/activity/record-activity.server";
import { db } from "~/platform/db.server";
import type { ClaimStatus } from "./claim";

/** The one way out of "pending". Returns false if somebody else got there first. */
export async function closeClaim(
  actorId: string,
  id: string,
  ending: { status: Exclude<ClaimStatus, "pending">; reason?: string | null },
  now: Date,
): Promise<boolean> {
  const [closed] = await db().claim.updateManyAndReturn({
    where: { id, status: "pending" },
    data: { ...ending, decidedAt: now, tokenHash: null, tokenExpiresAt: null },
    select: { companyId: true },
  });
  if (closed) await recordActivity(actorId, `claim.${ending.status}`, id, closed);
  return closed !== undefined;
}
