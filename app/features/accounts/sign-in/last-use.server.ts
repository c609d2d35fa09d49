import type { Account } from "~/generated/prisma/client";
import { day } from "~/lib/dates";
import { db } from "~/platform/db.server";

/** It calls off the deletion of an unused account. */
export async function recordUse(id: string, now: Date): Promise<void> {
  await db().account.updateMany({ where: { id }, data: { lastUsedAt: now, unusedWarnedAt: null } });
}

/** For every request, so it writes once a day at most. */
export async function noticeUse(
  { id, lastUsedAt }: Pick<Account, "id" | "lastUsedAt">,
  now: Date,
): Promise<void> {
  if (now.getTime() - lastUsedAt.getTime() >= day) await recordUse(id, now);
}

/** Null means that they have to be warned again before the account can go. */
export async function setUnusedWarning(
  where: { id: string } | { email: string },
  unusedWarnedAt: Date | null,
): Promise<void> {
  await db().account.updateMany({ where, data: { unusedWarnedAt } });
}
