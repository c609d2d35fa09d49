import type { Actor } from "~/features/accounts/account";
import { sentBy } from "~/features/applications/access.server";
import { subjectOf } from "~/features/applications/application";
import {
  answerOffer,
  lockApplication,
  refuseIfSuspended,
} from "~/features/applications/move-application.server";
import { copyToGuardian, tellTeam } from "~/features/applications/tell.server";
import { acceptPlace } from "~/features/placements/arranging/accept-place.server";
import type { AcceptInput } from "~/features/placements/placement-forms";
import { Conflict, Forbidden } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";

/** Accepts a job, or takes a place. Accepting twice changes nothing. */
export function acceptOffer(
  actor: Actor,
  id: string,
  input: AcceptInput,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    if (await db().placement.count({ where: { id } })) return acceptPlace(actor, id, input, now);
    const application = await lockApplication(id, sentBy(actor));
    await refuseIfSuspended(id);
    if (application.offerAnswer === "accepted") return;
    if (application.status !== "offered") throw new Conflict("There is no offer to accept now.");
    // Only a placement asks a parent.
    if (actor.ageBand === "school")
      throw new Forbidden("At school age you can accept only work experience.");
    await answerOffer(actor.id, id, "accepted", now);
    const news = {
      kind: "offer-accepted",
      subject: `An offer was accepted: ${subjectOf(application)}`,
    };
    const paragraphs = ["Write to them about their first day, and mark them as hired."];
    await tellTeam(application, { ...news, paragraphs, essential: true });
    await copyToGuardian(application, {
      ...news,
      paragraphs: [`${actor.firstName} has accepted the offer.`],
    });
  });
}
