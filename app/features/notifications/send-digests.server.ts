import { lastDayToReach, londonHour } from "~/lib/dates";
import type { Href } from "~/lib/href";
import { plural } from "~/lib/text/text";
import { db, type Prisma } from "~/platform/db.server";
import { takesMail } from "./notify.server";
import { digestHour } from "./preferences";
import { sendEach } from "./send-each.server";
import { sendMail } from "./send-mail.server";
import { unsubscribePath } from "./unsubscribe.server";

/** Mail programs cut a long message short, so more lines than this go in further parts. */
const linesInPart = 100;

/**
 * Sends everybody the lines that were waiting at the last digest time. Later lines wait for the
 * next, so running this late, again or on two servers gives nobody a second digest that day.
 */
export async function sendDigests(now: Date): Promise<void> {
  const before = londonHour(lastDayToReach(digestHour, now), digestHour);
  const accounts = await db().account.findMany({
    where: { digestItems: { some: { createdAt: { lt: before } } } },
    select: { id: true },
  });
  await sendEach(accounts, ({ id }) => sendDigest(id, before));
}

async function sendDigest(accountId: string, before: Date): Promise<void> {
  // Taken in the mail's own transaction, so each line is in exactly one digest.
  const lines = await db().$queryRaw<{ label: string; path: Href }[]>`
    WITH taken AS (
      DELETE FROM digest_items WHERE account_id = ${accountId} AND created_at < ${before}
      RETURNING text, path, created_at
    )
    SELECT text AS label, path FROM taken GROUP BY text, path ORDER BY min(created_at)`;
  const account = await db().account.findUnique({
    where: { id: accountId, ...takesMail },
    select: { email: true },
  });
  if (!account) return;

  const subject = `Your daily digest: ${plural(lines.length, "update")}`;
  const parts = Math.ceil(lines.length / linesInPart);
  for (let part = 0; part < parts; part++) {
    await sendMail({
      to: account.email,
      kind: "digest",
      subject: parts > 1 ? `${subject} (part ${part + 1} of ${parts})` : subject,
      heading: "Your daily digest",
      paragraphs: ["Here is what has happened since we last wrote."],
      links: lines.slice(part * linesInPart, (part + 1) * linesInPart),
      unsubscribePath: unsubscribePath(accountId),
    });
  }
}

export async function dropDigestLines(where: Prisma.DigestItemWhereInput): Promise<void> {
  await db().digestItem.deleteMany({ where });
}
