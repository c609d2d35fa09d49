import type { Actor } from "~/features/accounts/account";
import { addExperience } from "~/features/cv/own-cv.server";
import { placementDates } from "~/features/jobs/advert";
import { plural, truncate } from "~/lib/text/text";
import { lockRow, transaction } from "~/platform/db.server";
import { placementToChange, refuseUnless } from "../find-placement.server";

/** Says whether it was added, or was there already. */
export function addPlacementToCv(actor: Actor, id: string, now: Date): Promise<boolean> {
  return transaction(async () => {
    await lockRow("accounts", actor.id);
    const placement = await placementToChange(actor, id, ["pupil"], now);
    const { advert, host, terms, reference } = placement;
    refuseUnless(terms !== null && reference !== null, placement);
    return addExperience(actor, {
      placementId: id,
      role: truncate(advert ? `Work experience: ${advert.title}` : "Work experience", 100),
      place: truncate(host.name, 100),
      dates: placementDates(terms),
      details: `${plural(reference.daysAttended, "day")}. Their reference: “${reference.text}”`,
    });
  });
}
