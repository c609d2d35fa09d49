import { subDays } from "date-fns";
import { db } from "~/platform/db.server";

/** How long the address and kind of a delivered message are kept. */
export const sentMailDays = 7;
/** How long an undelivered message waits for an admin to retry it. */
export const failedMailDays = 30;

export async function sweepOutbox(now: Date): Promise<void> {
  await db().outboxMail.deleteMany({
    where: {
      OR: [
        { sentAt: { lt: subDays(now, sentMailDays) } },
        { failedAt: { lt: subDays(now, failedMailDays) } },
      ],
    },
  });
}
