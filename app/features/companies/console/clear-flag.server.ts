import { recordActivity } from "~/features/activity/record-activity.server";
import { Conflict } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";

/** Clears the flag as the admin read it. If a reason has been added since, the flag stays. */
export function clearFlag(adminId: string, id: string, seen: string): Promise<void> {
  return transaction(async () => {
    const { count } = await db().company.updateMany({
      where: { id, flag: seen },
      data: { flag: null },
    });
    if (count > 0) return recordActivity(adminId, "company.flag_cleared", id);
    if (await db().company.count({ where: { id, flag: { not: null } } })) {
      throw new Conflict("Something else has changed too. Read the list again first.");
    }
  });
}
