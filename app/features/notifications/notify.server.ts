import { db } from "~/platform/db.server";
import type { Mail } from "./mail";
import { sendMail } from "./send-mail.server";
import { unsubscribePath } from "./unsubscribe.server";

export interface Notification extends Omit<Mail, "to" | "unsubscribePath"> {
  /** One line that stands for the whole message in a daily digest. */
  summary: string;
  /** The record that it is about, so that a waiting line can be erased with that record. */
  aboutId?: string;
}

/** Tells somebody in the way that they have chosen: at once, in their daily digest, or not at all. */
export async function notify(
  accountId: string,
  { summary, aboutId, ...mail }: Notification,
): Promise<void> {
  const account = await db().account.findUnique({
    where: { id: accountId, suspendedAt: null },
    select: { email: true, mailFrequency: true },
  });
  if (account?.mailFrequency === "instant") {
    await sendMail({ ...mail, to: account.email, unsubscribePath: unsubscribePath(accountId) });
  } else if (account?.mailFrequency === "daily") {
    const path = mail.action?.path ?? "/";
    await db().digestItem.create({
      data: { accountId, aboutId, text: summary, path, createdAt: new Date() },
      select: { id: true },
    });
  }
}
