import { recordActivity } from "~/features/activity/record-activity.server";
import { db, transaction } from "~/platform/db.server";
import { deliverSoon } from "./deliver-mail.server";
import { failedMail } from "./mail-list.server";

/** Tries one failed message again or, with no id, all of them. Gives how many there were. */
export function retryFailedMail(
  adminId: string,
  id: string | undefined,
  now: Date,
): Promise<number> {
  return transaction(async () => {
    const failed = await db().outboxMail.updateManyAndReturn({
      where: { id, ...failedMail(now) },
      data: { failedAt: null, leasedUntil: null, attempts: 0 },
      select: { id: true, expiresAt: true },
    });
    for (const mail of failed) {
      deliverSoon(mail);
      await recordActivity(adminId, "mail.retried", mail.id);
    }
    return failed.length;
  });
}

/** Mail to an address that does not exist would otherwise count as waiting for weeks. */
export function discardFailedMail(adminId: string, id: string): Promise<void> {
  return transaction(async () => {
    const { count } = await db().outboxMail.deleteMany({ where: { id, failedAt: { not: null } } });
    if (count > 0) await recordActivity(adminId, "mail.discarded", id);
  });
}
