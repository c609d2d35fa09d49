import { minute } from "~/lib/dates";
import { db } from "~/platform/db.server";

const longWait = 5 * minute;

/** Whether any mail in the outbox has been turned away for now, or has waited a long time. */
export async function mailIsDelayed(now: Date): Promise<boolean> {
  const delayed = await db().outboxMail.findFirst({
    where: {
      sentAt: null,
      failedAt: null,
      OR: [{ lastError: { not: null } }, { createdAt: { lt: new Date(now.getTime() - longWait) } }],
    },
    select: { id: true },
  });
  return delayed !== null;
}
