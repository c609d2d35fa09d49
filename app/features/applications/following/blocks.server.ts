import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { db, transaction } from "~/platform/db.server";

/** Part of `blockCompany`, which also withdraws what they have sent. */
export async function addBlock(actor: Actor, companyId: string): Promise<void> {
  await db().block.createMany({ data: { accountId: actor.id, companyId }, skipDuplicates: true });
  await recordActivity(actor.id, "company.blocked", companyId);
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
