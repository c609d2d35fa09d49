import { db } from "~/platform/db.server";

/** It calls off the deletion of an unused account. */
export async function recordUse(id: string, now: Date): Promise<void> {
  await db().account.updateMany({ where: { id }, data: { lastUsedAt: now, unusedWarnedAt: null } });
}

/** Null means that they have to be warned again before the account can go. */
export async function setUnusedWarning(
  where: { id: string } | { email: string },
  unusedWarnedAt: Date | null,
): Promise<void> {
  await db().account.updateMany({ where, data: { unusedWarnedAt } });
}
