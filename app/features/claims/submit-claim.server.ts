import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { lockProfile } from "~/features/companies/profile/find-profile.server";
import { getCompanyPage } from "~/features/companies/page/get-company-page.server";
import { found, UserError } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { claimObstacleMessages, obstacleToClaiming } from "./claim";
import type { ClaimInput } from "./claim-forms";
import { sendConfirmation } from "./confirm-email.server";
import { findPendingClaim } from "./own-claims.server";

/** Asks for the company with this slug. Asking again while a claim is pending changes nothing. */
export function submitClaim(
  actor: Actor,
  slug: string,
  input: ClaimInput,
  now: Date,
): Promise<{ id: string; alreadyPending: boolean }> {
  return transaction(async () => {
    const ownId = actor.membership?.companyId;
    const { id: companyId } = found(await getCompanyPage(slug, ownId));
    // Read again under the lock, so that no claim slips in behind an approval.
    await lockProfile(companyId);
    const obstacle = obstacleToClaiming(actor, found(await getCompanyPage(slug, ownId)));
    if (obstacle) {
      throw new UserError(claimObstacleMessages[obstacle], {
        status: obstacle === "claimed" ? 409 : 403,
      });
    }

    const pending = await findPendingClaim(actor, companyId);
    if (pending) return { id: pending.id, alreadyPending: true };

    const { id } = await db().claim.create({
      data: { ...input, companyId, claimantId: actor.id, createdAt: now },
      select: { id: true },
    });
    await sendConfirmation(actor, id, now);
    await recordActivity(actor.id, "claim.submitted", id, { companyId });
    return { id, alreadyPending: false };
  });
}
