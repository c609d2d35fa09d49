import { found, UserError } from "~/lib/errors";
import { db } from "~/platform/db.server";
import { deliverSoon } from "./deliver-mail.server";

/** Starts again on a message that has failed. The caller checks that an admin is asking. */
export async function retryMail(id: string): Promise<void> {
  const mail = found(
    await db().outboxMail.findUnique({ where: { id }, select: { id: true, expiresAt: true } }),
  );
  if (mail.expiresAt && mail.expiresAt <= new Date()) {
    throw new UserError("This email has expired. The person will need to ask for a new one.", {
      status: 410,
    });
  }
  await db().outboxMail.updateMany({
    where: { id, failedAt: { not: null } },
    data: { failedAt: null, leasedUntil: null, attempts: 0 },
  });
  deliverSoon(mail);
}
