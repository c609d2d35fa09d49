import type { Actor } from "~/features/accounts/account";
import { answerOffer, refuseIfSuspended } from "~/features/applications/move-application.server";
import { placementDates } from "~/features/jobs/advert";
import { placesFields, placesLeft } from "~/features/jobs/job";
import { londonDay } from "~/lib/dates";
import { Conflict, found } from "~/lib/errors";
import { db, lockRow } from "~/platform/db.server";
import { placementToChange, refuseUnless } from "../find-placement.server";
import { changePlacement, movePlacement, updateConfirmation } from "../move-placement.server";
import { isAccepted } from "../placement";
import type { AcceptInput } from "../placement-forms";
import { askForNextSteps } from "../telling/ask-next.server";
import { about, everyone, tell } from "../telling/tell-everyone.server";
import { recordAgreement } from "./agree.server";
import { findClash, lockPupilsDays } from "./clashes.server";
import { checkParent, dismiss } from "./name-adults.server";

/** Accepting twice changes nothing. Call it in a transaction. */
export async function acceptPlace(
  actor: Actor,
  id: string,
  { parentEmail, revision }: AcceptInput,
  now: Date,
): Promise<void> {
  await lockPupilsDays(id);
  const { jobId } = found(
    await db().placement.findFirst({ where: { id, pupilId: actor.id }, select: { jobId: true } }),
  );
  // Those who want its last place take turns.
  if (jobId) await lockRow("jobs", jobId);
  const placement = await placementToChange(actor, id, ["pupil"], now);
  await refuseIfSuspended(id);
  if (isAccepted(placement.state)) return;
  refuseUnless(placement.state === "offered", placement);
  const job = jobId && (await db().job.findUnique({ where: { id: jobId }, select: placesFields }));
  if (placement.terms && placement.terms.endsOn < londonDay(now)) {
    throw new Conflict("Those dates have passed. Ask the company for new ones.");
  }
  if (job && placesLeft(job) === 0) {
    throw new Conflict(
      "We are sorry: the last place has been taken. Your offer stands, so you can accept it if somebody drops out.",
    );
  }
  const clash = placement.dates && (await findClash(placement, placement.dates, now));
  if (clash?.dates) {
    throw new Conflict(
      `You have already accepted work experience at ${clash.host.name}, for ${placementDates(clash.dates)}. Ask ${placement.host.name} for other days, or cancel that one first.`,
    );
  }
  const parent = await checkParent(placement, parentEmail);
  // A parent who said no to an earlier offer must hear if somebody else is asked instead.
  if (parent !== placement.adults.parent) await dismiss(placement, "parent");
  await changePlacement(id, { parentEmail: parent });
  await movePlacement(actor.id, id, "arranging", now);
  await answerOffer(actor.id, id, "accepted", now);
  if (revision !== undefined && placement.terms)
    await recordAgreement(actor, placement, "pupil", revision, now);

  const accepted = await updateConfirmation(actor.id, id, now);
  if (accepted.state === "confirmed") return;
  const asked = await askForNextSteps(accepted, ["parent", "teacher", "employer"]);
  const rest = everyone.filter(
    (reader) => reader !== "pupil" && !asked.some((party) => party === reader),
  );
  await tell(accepted, rest, (pupil) => ({
    subject: about("Accepted", placement),
    paragraphs: [
      `${pupil} has accepted a place. It is not confirmed until everybody has agreed to the details. We will write when there is something for you to do.`,
    ],
  }));
}
