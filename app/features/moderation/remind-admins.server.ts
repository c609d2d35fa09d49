import { recordActivity } from "~/features/activity/record-activity.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { londonDay, londonHour } from "~/lib/dates";
import { plural } from "~/lib/text";
import { db, takeTurn, transaction } from "~/platform/db.server";
import { countWaiting } from "./count-waiting.server";
import { activeAdmin } from "./people/admins.server";
import { choresFor } from "./waiting";

const earliestHour = 8;

/**
 * Emails every admin while anything is waiting. The day's line in the activity log is what stops
 * a later run, or another server, from sending a second.
 */
export async function remindAdmins(now: Date): Promise<void> {
  const today = londonDay(now);
  if (now < londonHour(today, earliestHour)) return;

  await transaction(async () => {
    await takeTurn("remind-admins");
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
        paragraphs: ["Sign in first, and these links will take you to each one."],
        links: choresFor(waiting),
        action: { label: "Open the admin console", path: "/login?returnTo=/admin" },
        footnote: "Every admin gets this once a day, until nothing is waiting.",
      });
    }
    await recordActivity(null, "reminder.sent", today, { total });
  });
}
