import { day } from "~/lib/dates";
import { retention } from "~/lib/retention";
import { db, type Prisma } from "~/platform/db.server";

/** Forgets who was sent what, and mail that failed and that no admin has retried. */
export async function purgeOutbox(now: Date): Promise<void> {
  const old = { lt: new Date(now.getTime() - retention.mailRecordDays * day) };
  await db().outboxMail.deleteMany({ where: { OR: [{ sentAt: old }, { failedAt: old }] } });
}

/** Deletes mail that is to, from or about somebody who is leaving. */
export async function forgetMailWhere(condition: Prisma.Sql): Promise<void> {
  await db().$executeRaw`DELETE FROM outbox WHERE ${condition}`;
}
