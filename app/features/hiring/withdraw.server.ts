import type { Actor } from "~/features/accounts/account";
import { sentBy } from "~/features/applications/access.server";
import { nounFor, phraseFor, subjectOf } from "~/features/applications/application";
import { addBlock } from "~/features/applications/following/blocks.server";
import {
  cancellationNote,
  endInterview,
  interviewEvent,
} from "~/features/applications/messages/calendar.server";
import {
  answerOffer,
  lockApplication,
  moveApplication,
} from "~/features/applications/move-application.server";
import {
  copyToGuardian,
  partiesFields,
  tellApplicantAlone,
  tellTeam,
  type Parties,
} from "~/features/applications/tell.server";
import { dropDigestLines } from "~/features/notifications/send-digests.server";
import {
  endPlacement,
  endPlacements,
  hasTakenPlace,
} from "~/features/placements/end-placement.server";
import { followApplication } from "~/features/placements/from-application.server";
import { ofPupil } from "~/features/placements/load-placement.server";
import { Conflict, found } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";

/** Says whether there was anything to withdraw. The company is for the caller to tell, or not. */
async function withdrawQuietly(actor: Actor, application: Parties, now: Date): Promise<boolean> {
  if (!(await moveApplication(actor.id, application.id, "withdrawn", now))) return false;
  await followApplication(application.id, "withdrawn");
  const event = await endInterview(application, "cancelled", now);
  const news = {
    kind: "application-withdrawn",
    subject: `${actor.firstName} has withdrawn an ${phraseFor(application)}`,
    paragraphs: [
      `The ${nounFor(application)} is withdrawn, so no more can be written.`,
      ...cancellationNote(event),
    ],
    event,
  };
  await copyToGuardian(application, news);
  if (event) {
    const subject = `You have withdrawn your ${phraseFor(application)}`;
    await tellApplicantAlone(application, { ...news, subject, essential: true });
  }
  return true;
}

/** Gives what to call the thing that was withdrawn. */
export function withdraw(actor: Actor, id: string, now: Date): Promise<string> {
  return transaction(async () => {
    const application = await lockApplication(id, sentBy(actor));
    if (await hasTakenPlace(id, now)) {
      const message = "This work experience has already taken place, so nothing was changed.";
      throw new Conflict(message);
    }
    const interview = await interviewEvent(application, now);
    const declines = application.status === "offered" && !application.offerAnswer;
    if (declines) await answerOffer(actor.id, id, "declined", now);
    if (!(await withdrawQuietly(actor, application, now))) {
      throw new Conflict(`This ${nounFor(application)} has already ended.`);
    }
    await endPlacement(actor.id, id, "The applicant has withdrawn.", now);
    await tellTeam(application, {
      kind: "application-withdrawn",
      subject: declines
        ? `An offer was declined: ${subjectOf(application)}`
        : `An ${phraseFor(application)} was withdrawn`,
      paragraphs: [
        "The applicant no longer wishes to be considered. You need not do anything.",
        ...cancellationNote(interview),
      ],
      essential: declines || interview !== undefined,
    });
    return nounFor(application);
  });
}

/** Withdraws and hides all of somebody's applications to a company, which is not told. */
export function blockCompany(actor: Actor, applicationId: string, now: Date): Promise<void> {
  return transaction(async () => {
    const { companyId } = found(
      await db().application.findFirst({
        where: { id: applicationId, ...sentBy(actor) },
        select: { companyId: true },
      }),
    );
    await addBlock(actor, companyId);
    const sent = await db().application.findMany({
      where: { companyId, ...sentBy(actor) },
      select: partiesFields,
    });
    for (const application of sent) await withdrawQuietly(actor, application, now);
    await endPlacements({ companyId, ...ofPupil(actor.id) }, "The applicant has withdrawn.", now);
    // Neither side's next digest should mention the other.
    await dropDigestLines({ aboutId: { in: sent.map(({ id }) => id) } });
  });
}
