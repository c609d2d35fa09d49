import { recordActivity } from "~/features/activity/record-activity.server";
import { lockProfile } from "../profile/find-profile.server";
import { found } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";

/** Puts a company on the map and in the lists however little its profile says, or stops doing so. */
export function setListedByAdmin(
  adminId: string,
  id: string,
  listedByAdmin: boolean,
): Promise<void> {
  return transaction(async () => {
    if (found(await lockProfile(id)).listedByAdmin === listedByAdmin) return;
    await db().company.update({ where: { id }, data: { listedByAdmin } });
    await recordActivity(adminId, listedByAdmin ? "company.listed" : "company.unlisted", id);
  });
}
