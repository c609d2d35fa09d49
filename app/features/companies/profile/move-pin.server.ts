import { recordActivity } from "~/features/activity/record-activity.server";
import { type Position, unlocated } from "~/features/places/position";
import { found } from "~/lib/errors";
import type { Point } from "~/lib/geography";
import { db, transaction } from "~/platform/db.server";
import type { Editor } from "../company";
import { lockProfile } from "./find-profile.server";
import { locateCompany } from "./locate-company.server";

/**
 * Fixes the pin at a point, or with none lets it follow the address again. The profile form has no
 * pin in it, so this cannot conflict with a colleague's edit, and the version stays as it is.
 */
export function movePin({ id, companyId }: Editor, point: Point | null): Promise<Position> {
  return transaction(async () => {
    found(await lockProfile(companyId));
    await db().company.update({
      where: { id: companyId },
      data: point ? { ...point, locationSource: "pin" } : unlocated,
    });
    await recordActivity(id, point ? "company.pin_moved" : "company.pin_reset", companyId);
    return locateCompany(companyId);
  });
}
