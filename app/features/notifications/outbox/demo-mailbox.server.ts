import { db, Prisma } from "~/platform/db.server";
import type { MailContent } from "~/platform/mail.server";
import { settings } from "~/platform/settings.server";

export type DemoMail = Pick<MailContent, "subject" | "text" | "html" | "attachments"> & {
  id: string;
  to: string;
  createdAt: Date;
};

/** The demo's mail, newest first. A real site has no mailbox, and gets null. */
export async function readDemoMailbox(
  to: string | null,
  limit?: number,
): Promise<DemoMail[] | null> {
  if (!settings().demo) return null;
  const rows = await db().outboxMail.findMany({
    where: { recipient: to?.trim() || undefined, content: { not: Prisma.DbNull } },
    orderBy: { createdAt: "desc" },
    take: limit,
  });
  return rows.map(({ id, recipient, content, createdAt }) => {
    const { subject, text, html, attachments } = content as unknown as MailContent;
    return { id, to: recipient, subject, text, html, attachments, createdAt };
  });
}
