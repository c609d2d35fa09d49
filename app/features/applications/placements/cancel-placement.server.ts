import type { Actor } from "~/features/accounts/account";
import { londonDay } from "~/lib/dates";
import { UserError } from "~/lib/errors";
import { transaction } from "~/platform/db.server";
import { subjectOf } from "../application";
import { cancellationNote, endInterview } from "../messages/calendar.server";
import { answerOffer, moveApplication } from "../move-application.server";
import { obstacleToAnswering } from "./agree.server";
import { loadPlacement, lockPlacement, refuseUnless } from "./load-placement.server";
import { endPlacement, resetPlacement } from "./move-placement.server";
import { adultNames, canCancel, canOfferAgain } from "./placement";
import { declineReasons, type DeclineReason } from "./placement-forms";
import { askForNextSteps, tell } from "./tell-everyone.server";

/**
 * Any of the four can call it off, whether or not they had agreed. Only the pupil or the company
 * ends the application with it, so after a parent's or teacher's no it can be offered again.
 */
export function cancelPlacement(
  actor: Actor,
  id: string,
  now: Date,
  why?: DeclineReason,
): Promise<void> {
  return transaction(async () => {
    const placement = await lockPlacement(
      actor,
      id,
      ["pupil", "parent", "teacher", "employer"],
      now,
    );
    const { viewpoint, stage, company } = placement;
    const obstacle = obstacleToAnswering(actor, placement);
    if (obstacle) throw new UserError(obstacle, { status: 403 });
    refuseUnless(canCancel(viewpoint, stage, placement.terms, londonDay(now)), placement);

    const byEmployer = viewpoint === "employer";
    const reason = `${byEmployer ? company.name : viewpoint === "pupil" ? "The applicant" : `Their ${adultNames[viewpoint === "parent" ? "parent" : "teacher"]}`} has called it off.${why ? ` ${declineReasons[why]}` : ""}`;
    if (byEmployer || viewpoint === "pupil")
      await moveApplication(actor.id, id, byEmployer ? "unsuccessful" : "withdrawn", now);
    await endPlacement(actor.id, id, reason, now);
    const event = await endInterview(placement, "cancelled", now);
    if (stage === "offered" && !byEmployer) await answerOffer(actor.id, id, "declined", now);
    if (stage !== "offered" && !event) return;
    await tell(placement, ["pupil", "copied", "employer"], () => ({
      subject: `${stage !== "offered" ? "An interview is cancelled" : byEmployer ? "An offer was taken back" : "An offer was declined"}: ${subjectOf(placement)}`,
      paragraphs: [reason, ...cancellationNote(event)],
      event,
    }));
  });
}

/** For one that was cancelled while its application stood, such as when a parent declined or its dates passed. */
export function offerAgain(actor: Actor, id: string, now: Date): Promise<void> {
  return transaction(async () => {
    const placement = await lockPlacement(actor, id, ["employer"], now);
    refuseUnless(canOfferAgain(placement), placement);
    await resetPlacement(actor.id, id, now);
    await askForNextSteps(await loadPlacement(id, now), ["pupil"]);
  });
}
