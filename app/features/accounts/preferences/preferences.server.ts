import { db, transaction } from "~/platform/db.server";
import { recordActivity } from "~/features/activity/record-activity.server";
import type { Preferences } from "~/features/notifications/preferences";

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
      select: { id: true },
    });
    if (mailFrequency === "off") await db().digestItem.deleteMany({ where: { accountId } });
    if (mailFrequency !== before.mailFrequency || marketing !== before.marketing) {
      const action = "account.notifications_changed";
      await recordActivity(accountId, action, accountId, { mailFrequency, marketing });
    }
  });
}
