import { db, type Prisma } from "~/platform/db.server";
import type { Mail, MailLink } from "./mail";
import { sendMail } from "./send-mail.server";
import { unsubscribePath } from "./unsubscribe.server";

export interface Notification extends Omit<Mail, "to"> {
  /** One line that stands for the whole message in a daily digest, or several with their pages. */
  summary: string | MailLink[];
  /** The record that it is about, so that a waiting line can be erased with that record. */
  aboutId?: string;
  /** It goes at once, whatever they have chosen. */
  essential?: boolean;
}

/** The people whom `notify` reaches. A schedule passes over the rest, so they catch up if that changes. */
export const takesMail = {
  suspendedAt: null,
  mailFrequency: { not: "off" },
} satisfies Prisma.AccountWhereInput;

/** Tells somebody in the way that they have chosen: at once, in their daily digest, or not at all. */
export async function notify(
  accountId: string,
  { summary, aboutId, essential, ...mail }: Notification,
): Promise<void> {
  const account = await db().account.findUnique({
    where: { id: accountId, suspendedAt: null },
    select: { email: true, mailFrequency: true },
  });
  if (account && essential) {
    await sendMail({ ...mail, to: account.email });
  } else if (account?.mailFrequency === "instant") {
    await sendMail({ unsubscribePath: unsubscribePath(accountId), ...mail, to: account.email });
  } else if (account?.mailFrequency === "daily") {
    const path = mail.action?.path ?? "/";
    const lines = typeof summary === "string" ? [{ label: summary, path }] : summary;
    const createdAt = new Date();
    await db().digestItem.createMany({
      data: lines.map(({ label, path }) => ({ accountId, aboutId, text: label, path, createdAt })),
    });
  }
}
