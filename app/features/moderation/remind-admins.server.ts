import { activeAdmin } from "~/features/accounts/console/admins.server";
import { recordActivity } from "~/features/activity/record-activity.server";
import type { MailLink } from "~/features/notifications/mail";
import { sendMail } from "~/features/notifications/send-mail.server";
import { londonDay, londonHour } from "~/lib/dates";
import { withQuery } from "~/lib/href";
import { plural } from "~/lib/text/text";
import { db, lockByName, transaction } from "~/platform/db.server";
import { countWaiting } from "./count-waiting.server";
import { adminTasksFor } from "./waiting";

const earliestHour = 8;

/** The console sends anybody who is signed out to the home page. */
function afterSignIn({ label, path }: MailLink): MailLink {
  return { label, path: withQuery("/login", { returnTo: path }) };
}

/**
 * Emails every admin while anything is waiting. The day's line in the activity log is what stops
 * a later run, or another server, from sending a second.
 */
export async function remindAdmins(now: Date): Promise<void> {
  const today = londonDay(now);
  if (now < londonHour(today, earliestHour)) return;

  await transaction(async () => {
    await lockByName("remind-admins");
    if (await db().activity.count({ where: { entityType: "reminder", entityId: today } })) return;
    const waiting = await countWaiting(now);
    const total = Object.values(waiting).reduce((sum, count) => sum + count, 0);
    const admins = await db().account.findMany({ where: activeAdmin, select: { email: true } });
    if (total === 0 || admins.length === 0) return;

    for (const { email } of admins) {
      await sendMail({
        to: email,
        kind: "admin-reminder",
        subject: `${plural(total, "thing is", "things are")} waiting for an admin`,
        paragraphs: ["The most urgent comes first."],
        links: adminTasksFor(waiting).map(afterSignIn),
        action: afterSignIn({ label: "Open the admin console", path: "/admin" }),
        footnote: "Every admin gets this once a day, until nothing is waiting.",
      });
    }
    await recordActivity(null, "reminder.sent", today, { total });
  });
}
