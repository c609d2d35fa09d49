import pLimit from "p-limit";
import type { OutboxMail } from "~/generated/prisma/client";
import { singleton } from "~/lib/singleton";
import { inBackground } from "~/platform/background.server";
import { db, Prisma, transaction } from "~/platform/db.server";
import { log } from "~/platform/log.server";
import { isPermanentRefusal, transmit, type MailContent } from "~/platform/mail.server";
import { defineTask, enqueueByName } from "~/platform/queue.server";
import { safeError } from "~/platform/safe-error";
import { settings } from "~/platform/settings.server";

const leaseSeconds = 30;
const firstWaitSeconds = 5;
const longestWaitSeconds = 15 * 60;
/** At the longest wait, this is about four days of trying. */
export const maxAttempts = 400;

type WaitingMail = Pick<OutboxMail, "id" | "expiresAt">;

const sender = singleton("mail", () => ({
  // A sign-in link never waits behind a morning's digests.
  urgent: pLimit(5),
  ordinary: pLimit(3),
  inLine: new Set<string>(),
}));

/** Starts delivery once the caller's transaction commits. */
export function deliverSoon({ id, expiresAt }: WaitingMail): void {
  inBackground("deliver-mail", async () => {
    if (sender.inLine.has(id)) return;
    sender.inLine.add(id);
    const lane = expiresAt ? sender.urgent : sender.ordinary;
    await lane(() => deliver(id)).finally(() => sender.inLine.delete(id));
  });
}

/** Starts on everything whose turn has come, including what a dead process left behind. */
export async function deliverDueMail(now: Date): Promise<void> {
  const waiting = await db().outboxMail.findMany({
    where: due(now),
    orderBy: { createdAt: "asc" },
    select: { id: true, expiresAt: true },
  });
  waiting.forEach(deliverSoon);
}

export const redeliverMail = defineTask("redeliver-mail", () => deliverDueMail(new Date()));

/** For a server that is starting: takes up what the last one left, and again once its leases end. */
export async function resumeMail(): Promise<void> {
  await redeliverMail.enqueue({});
  await redeliverMail.enqueue({}, leaseSeconds + 1);
}

function due(now: Date): Prisma.OutboxMailWhereInput {
  return {
    sentAt: null,
    failedAt: null,
    OR: [{ leasedUntil: null }, { leasedUntil: { lte: now } }],
  };
}

async function deliver(id: string): Promise<void> {
  const now = new Date();
  const [mail] = await db().outboxMail.updateManyAndReturn({
    where: { id, ...due(now) },
    data: { leasedUntil: secondsFromNow(leaseSeconds), attempts: { increment: 1 } },
  });
  if (!mail) return;
  if (mail.expiresAt && mail.expiresAt <= now) {
    log.warn({ mailId: id, kind: mail.kind }, "mail expired before it could be delivered");
    return update(id, { failedAt: now, ...wiped() });
  }
  try {
    const content = mail.content as unknown as MailContent;
    await keepingLease(id, transmit(id, mail.recipient, content));
  } catch (error) {
    return recordFailure(mail, error);
  }
  await update(id, { sentAt: new Date(), lastError: null, ...wiped() });
}

/** The lease is short so that a crash delays little, and renewed so that a slow server is safe. */
async function keepingLease(id: string, sending: Promise<void>): Promise<void> {
  const renew = (): Promise<void> => update(id, { leasedUntil: secondsFromNow(leaseSeconds) });
  const timer = setInterval(() => inBackground("renew-lease", renew), (leaseSeconds * 1000) / 3);
  await sending.finally(() => clearInterval(timer));
}

async function recordFailure(mail: OutboxMail, error: unknown): Promise<void> {
  const { id, kind, attempts, onFailure } = mail;
  const lastError = safeError(error).message;
  if (isPermanentRefusal(error) || attempts >= maxAttempts) {
    log.error({ err: error, mailId: id, kind, attempts }, "mail could not be delivered");
    return transaction(async () => {
      await update(id, { failedAt: new Date(), lastError });
      if (onFailure) await enqueueByName(onFailure, { mailId: id });
    });
  }
  log.warn({ err: error, mailId: id, kind, attempts }, "mail will be tried again");
  const wait = Math.min(firstWaitSeconds * 2 ** (attempts - 1), longestWaitSeconds);
  await transaction(async () => {
    await update(id, { leasedUntil: secondsFromNow(wait), lastError });
    // A second over, as the queue keeps time by the database's clock.
    await redeliverMail.enqueue({}, wait + 1);
  });
}

/** The demo keeps its fictional mail, to show in its mailbox. */
function wiped(): Prisma.OutboxMailUpdateManyMutationInput {
  return settings().demo ? {} : { content: Prisma.DbNull };
}

/** The row may have gone meanwhile, with its recipient's account. */
async function update(id: string, data: Prisma.OutboxMailUpdateManyMutationInput): Promise<void> {
  await db().outboxMail.updateMany({ where: { id }, data });
}

function secondsFromNow(seconds: number): Date {
  return new Date(Date.now() + seconds * 1000);
}
