import { db } from "~/platform/db.server";

/** For a company that is being merged into another. Somebody who follows both keeps the second. */
export async function moveFollowers(fromId: string, intoId: string): Promise<void> {
  await db().alert.updateMany({
    where: { companyId: fromId, account: { alerts: { none: { companyId: intoId } } } },
    data: { companyId: intoId },
  });
}
