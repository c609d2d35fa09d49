import { db, transaction } from "~/platform/db.server";
import { sign, unsign } from "~/platform/tokens.server";
import { recordActivity } from "../activity/record-activity.server";

const purpose = "unsubscribe";

/** It never expires, because people unsubscribe from old emails, and it can do nothing else. */
export function unsubscribePath(accountId: string): string {
  return `/unsubscribe/${sign(purpose, accountId)}`;
}

/** Null if the link has been altered, or its account has gone. */
export async function findSubscription(token: string): Promise<{ subscribed: boolean } | null> {
  const id = unsign(purpose, token);
  if (!id) return null;
  const account = await db().account.findUnique({ where: { id }, select: { mailFrequency: true } });
  return account && { subscribed: account.mailFrequency !== "off" };
}

/** Turns optional mail off. A link that is not genuine changes nothing. */
export async function unsubscribe(token: string): Promise<void> {
  const id = unsign(purpose, token);
  if (!id) return;
  await transaction(async () => {
    const { count } = await db().account.updateMany({
      where: { id, mailFrequency: { not: "off" } },
      data: { mailFrequency: "off" },
    });
    await db().digestItem.deleteMany({ where: { accountId: id } });
    if (count > 0) await recordActivity(id, "account.unsubscribed", id);
  });
}
