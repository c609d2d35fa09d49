import type { Actor } from "~/features/accounts/account";
import { placementDates } from "~/features/jobs/advert";
import { placesFields, placesLeft } from "~/features/jobs/job";
import { londonDay } from "~/lib/dates";
import { found, UserError } from "~/lib/errors";
import { db, lockRow, transaction } from "~/platform/db.server";
import { forWorkExperience, sentBy } from "../access.server";
import { subjectOf } from "../application";
import { answerOffer, lockApplication } from "../move-application.server";
import { copyToGuardian, tellTeam, type Parties } from "../tell.server";
import { recordAgreement } from "./agree.server";
import { findClash, lockPupilsDays } from "./clashes.server";
import { lockPlacement, refuseUnless, type Placement } from "./load-placement.server";
import { movePlacement, settle } from "./move-placement.server";
import { checkParent, dismiss } from "./name-adults.server";
import { isAccepted } from "./placement";
import type { AcceptInput } from "./placement-forms";
import { askForNextSteps, everyone, tell } from "./tell-everyone.server";

async function acceptJob(actor: Actor, application: Parties, now: Date): Promise<void> {
  if (application.offerAnswer === "accepted") return;
  if (application.status !== "offered")
    throw new UserError("There is no offer to accept now.", { status: 409 });
  // Only a placement asks a parent.
  if (actor.ageBand === "school")
    throw new UserError("At school age you can accept only work experience.", { status: 403 });
  await answerOffer(actor.id, application.id, "accepted", now);
  const news = {
    kind: "offer-accepted",
    subject: `An offer was accepted: ${subjectOf(application)}`,
  };
  await tellTeam(
    application,
    { ...news, paragraphs: ["Write to them about their first day, and mark them as hired."] },
    { essential: true },
  );
  await copyToGuardian(application, {
    ...news,
    paragraphs: [`${actor.firstName} has accepted the offer.`],
  });
}

async function takePlace(
  actor: Actor,
  placement: Placement,
  { parentEmail, revision }: AcceptInput,
  now: Date,
): Promise<void> {
  const { id, jobId } = placement;
  if (isAccepted(placement.stage)) return;
  refuseUnless(placement.stage === "offered", placement);
  const job = await db().job.findUnique({
    where: { id: jobId ?? "" },
    select: placesFields,
  });
  if (placement.terms && placement.terms.endsOn < londonDay(now)) {
    throw new UserError("Those dates have passed. Ask the company for new ones.", { status: 409 });
  }
  if (job && placesLeft(job) === 0) {
    throw new UserError(
      "We are sorry: the last place has been taken. Your offer stands, so you can accept it if somebody drops out.",
      { status: 409 },
    );
  }
  const clash = placement.dates && (await findClash(placement, placement.dates, now));
  if (clash?.dates) {
    throw new UserError(
      `You have already accepted work experience at ${clash.company.name}, for ${placementDates(clash.dates)}. Ask ${placement.company.name} for other days, or cancel that one first.`,
      { status: 409 },
    );
  }
  const parent = await checkParent(placement, parentEmail, placement.teacherEmail);
  // A parent who said no to an earlier offer must hear if somebody else is asked instead.
  if (parent !== placement.addresses.parent) await dismiss(placement, "parent");
  await db().placement.updateMany({ where: { applicationId: id }, data: { parentEmail: parent } });
  await movePlacement(actor.id, id, "arranging", now);
  await answerOffer(actor.id, id, "accepted", now);
  if (revision !== undefined && placement.terms)
    await recordAgreement(actor, placement, "pupil", revision, now);

  const settled = await settle(actor.id, id, now);
  if (settled.stage === "confirmed") return;
  const asked = await askForNextSteps(settled, ["parent", "teacher", "employer"]);
  const rest = everyone.filter(
    (reader) => reader !== "pupil" && !asked.some((party) => party === reader),
  );
  await tell(settled, rest, (pupil) => ({
    subject: `Accepted: work experience at ${placement.company.name}`,
    paragraphs: [
      `${pupil} has accepted a place. It is not confirmed until everybody has agreed to the details. We will write when there is something for you to do.`,
    ],
  }));
}

/** Accepts a job or takes a place, and says whether it was work experience. Accepting twice changes nothing. */
export function acceptOffer(
  actor: Actor,
  id: string,
  input: AcceptInput,
  now: Date,
): Promise<boolean> {
  return transaction(async () => {
    const { jobId, job } = found(
      await db().application.findFirst({
        where: { id, ...sentBy(actor) },
        select: { jobId: true, job: { select: { suspendedAt: true } } },
      }),
    );
    await lockPupilsDays(id);
    // Those who want its last place take turns.
    if (jobId) await lockRow("jobs", jobId);
    const application = await lockApplication(id, sentBy(actor));
    if (application.company.suspendedAt ?? job?.suspendedAt) {
      throw new UserError(
        `We have paused ${application.company.suspendedAt ? application.company.name : "this advert"} on the site, so you cannot accept just now.`,
        { status: 409 },
      );
    }
    const isPlacement = (await db().application.count({ where: { id, ...forWorkExperience } })) > 0;
    if (isPlacement)
      await takePlace(actor, await lockPlacement(actor, id, ["pupil"], now), input, now);
    else await acceptJob(actor, application, now);
    return isPlacement;
  });
}
