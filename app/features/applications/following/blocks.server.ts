import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { dropDigestLines } from "~/features/notifications/send-digests.server";
import { found } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { sentBy } from "../access.server";
import { endPlacements } from "../placements/move-placement.server";
import { partiesFields } from "../tell.server";
import { withdrawQuietly } from "./withdraw.server";

/** Withdraws and hides all of somebody's applications to a company, which is not told. */
export function blockCompany(actor: Actor, applicationId: string, now: Date): Promise<void> {
  return transaction(async () => {
    const { companyId } = found(
      await db().application.findFirst({
        where: { id: applicationId, ...sentBy(actor) },
        select: { companyId: true },
      }),
    );
    await db().block.createMany({ data: { accountId: actor.id, companyId }, skipDuplicates: true });
    const sent = await db().application.findMany({
      where: { companyId, ...sentBy(actor) },
      select: partiesFields,
    });
    for (const application of sent) await withdrawQuietly(actor, application, now);
    await endPlacements(
      { id: { in: sent.map(({ id }) => id) } },
      "The applicant has withdrawn.",
      now,
    );
    // Neither side's next digest should mention the other.
    await dropDigestLines({ aboutId: { in: sent.map(({ id }) => id) } });
    await recordActivity(actor.id, "company.blocked", companyId);
  });
}

export function unblockCompany(actor: Actor, companyId: string): Promise<void> {
  return transaction(async () => {
    const { count } = await db().block.deleteMany({ where: { accountId: actor.id, companyId } });
    if (count > 0) await recordActivity(actor.id, "company.unblocked", companyId);
  });
}

export function listBlocked(actor: Actor): Promise<{ id: string; name: string }[]> {
  return db().company.findMany({
    where: { blocks: { some: { accountId: actor.id } } },
    orderBy: { name: "asc" },
    select: { id: true, name: true },
  });
}
