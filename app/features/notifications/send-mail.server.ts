import { db, type Prisma } from "~/platform/db.server";
import type { MailContent } from "~/platform/mail.server";
import { absoluteUrl, settings } from "~/platform/settings.server";
import { calendarFile } from "./calendar-file.server";
import { deliverSoon } from "./outbox/deliver-mail.server";
import type { Mail } from "./mail";
import { mailHtml, mailText } from "./mail-template.server";

/**
 * Puts a message in the outbox, as part of the caller's transaction. It goes as soon as that
 * commits. For mail that people may turn off, use `notify`.
 */
export async function sendMail(mail: Mail): Promise<void> {
  const { to: recipient, kind, expiresAt, personIds } = mail;
  const content = compose(mail) as unknown as Prisma.InputJsonObject;
  const waiting = await db().outboxMail.create({
    data: {
      recipient,
      kind,
      content,
      personIds,
      expiresAt,
      onFailure: mail.onFailure?.name,
      createdAt: new Date(),
    },
    select: { id: true, expiresAt: true },
  });
  deliverSoon(waiting);
}

function compose(mail: Mail): MailContent {
  return {
    subject: mail.subject.replace(/[\s\p{Cc}]+/gu, " ").trim(),
    text: mailText(mail),
    html: mailHtml(mail),
    replyTo: mail.replyTo,
    attachments: mail.event && [calendarFile(mail.event, mail.to)],
    headers: mail.unsubscribePath ? oneClickUnsubscribe(mail.unsubscribePath) : undefined,
  };
}

/** RFC 8058. */
export function oneClickUnsubscribe(path: string): Record<string, string> {
  return {
    "List-Unsubscribe": `<${absoluteUrl(path)}>`,
    "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
  };
}

/** Word of what an admin has done, to which the reader can reply. There may be nobody to tell. */
export async function mailFromAdmins(
  reader: { email: string } | null,
  mail: Omit<Mail, "to">,
): Promise<void> {
  if (reader) await sendMail({ ...mail, to: reader.email, replyTo: settings().contactEmail });
}
