import { recordActivity } from "~/features/activity/record-activity.server";
import type { Preferences } from "~/features/notifications/preferences";
import { dropDigestLines } from "~/features/notifications/send-digests.server";
import { unsubscriber } from "~/features/notifications/unsubscribe.server";
import { db, transaction } from "~/platform/db.server";

/** Only an adult can agree to marketing. */
export async function readPreferences(
  accountId: string,
): Promise<Preferences & { offerMarketing: boolean }> {
  const { mailFrequency, marketingConsentAt, ageBand } = await db().account.findUniqueOrThrow({
    where: { id: accountId },
    select: { mailFrequency: true, marketingConsentAt: true, ageBand: true },
  });
  const offerMarketing = ageBand === "adult";
  return {
    mailFrequency,
    offerMarketing,
    marketing: offerMarketing && marketingConsentAt !== null,
  };
}

export function savePreferences(accountId: string, chosen: Preferences): Promise<void> {
  return transaction(async () => {
    const before = await readPreferences(accountId);
    const { mailFrequency } = chosen;
    const marketing = chosen.marketing && before.offerMarketing;
    // Consent that stands keeps the date on which it was given.
    const consentAt = before.marketing ? undefined : new Date();
    await db().account.update({
      where: { id: accountId },
      data: { mailFrequency, marketingConsentAt: marketing ? consentAt : null },
    });
    if (mailFrequency === "off") await dropDigestLines({ accountId });
    if (mailFrequency !== before.mailFrequency || marketing !== before.marketing) {
      const action = "account.notifications_changed";
      await recordActivity(accountId, action, accountId, { mailFrequency, marketing });
    }
  });
}

/** Null if the link has been altered, or its account has gone. */
export async function findSubscription(token: string): Promise<{ subscribed: boolean } | null> {
  const id = unsubscriber(token);
  if (!id) return null;
  const account = await db().account.findUnique({ where: { id }, select: { mailFrequency: true } });
  return account && { subscribed: account.mailFrequency !== "off" };
}

/** Turns optional mail off. A link that is not genuine changes nothing. */
export async function unsubscribe(token: string): Promise<void> {
  const id = unsubscriber(token);
  if (!id) return;
  await transaction(async () => {
    const { count } = await db().account.updateMany({
      where: { id, mailFrequency: { not: "off" } },
      data: { mailFrequency: "off" },
    });
    await dropDigestLines({ accountId: id });
    if (count > 0) await recordActivity(id, "account.unsubscribed", id);
  });
}
