import { addDaysTo, londonDay, londonTime } from "~/lib/dates";
import { found } from "~/lib/errors";
import { plural } from "~/lib/text";
import { db, transaction } from "~/platform/db.server";
import { digestHour } from "./preferences";
import { sendMail } from "./send-mail.server";
import { unsubscribePath } from "./unsubscribe.server";

const maxLines = 50;

/**
 * Sends everybody the lines that were waiting at the last digest time. Later lines wait for the
 * next, so running this late, again or on two servers gives nobody a second digest that day.
 */
export async function sendDigests(now: Date): Promise<void> {
  const before = lastDigestTime(now);
  const accounts = await db().account.findMany({
    where: { digestItems: { some: { createdAt: { lt: before } } } },
    select: { id: true },
  });
  for (const { id } of accounts) await transaction(() => sendDigest(id, before));
}

function lastDigestTime(now: Date): Date {
  const on = (day: string): Date =>
    found(londonTime(`${day}T${`${digestHour}`.padStart(2, "0")}:00`));
  const today = londonDay(now);
  return on(today) <= now ? on(today) : on(addDaysTo(today, -1));
}

async function sendDigest(accountId: string, before: Date): Promise<void> {
  // Taken in the mail's own transaction, so each line is in exactly one digest.
  const lines = await db().$queryRaw<{ label: string; path: string }[]>`
    WITH taken AS (
      DELETE FROM digest_items WHERE account_id = ${accountId} AND created_at < ${before}
      RETURNING text, path, created_at
    )
    SELECT text AS label, path FROM taken GROUP BY text, path ORDER BY min(created_at)`;
  const account = await db().account.findUnique({
    where: { id: accountId, suspendedAt: null, mailFrequency: { not: "off" } },
    select: { email: true },
  });
  if (!account || lines.length === 0) return;

  const unlisted = lines.length - maxLines;
  await sendMail({
    to: account.email,
    kind: "digest",
    subject: `Your daily digest: ${plural(lines.length, "update")}`,
    heading: "Your daily digest",
    paragraphs: ["Here is what has happened since we last wrote."],
    links: lines.slice(0, maxLines),
    footnote: unlisted > 0 ? `Sign in to see ${plural(unlisted, "more update")}.` : undefined,
    unsubscribePath: unsubscribePath(accountId),
  });
}
