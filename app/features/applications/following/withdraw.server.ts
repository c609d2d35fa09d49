import type { Actor } from "~/features/accounts/account";
import { UserError } from "~/lib/errors";
import { transaction } from "~/platform/db.server";
import { sentBy } from "../access.server";
import { nounFor, phraseFor, subjectOf } from "../application";
import { cancellationNote, endInterview, interviewEvent } from "../messages/calendar.server";
import { answerOffer, lockApplication, moveApplication } from "../move-application.server";
import { endPlacement, refuseIfOver } from "../placements/move-placement.server";
import { copyToGuardian, tellApplicantAlone, tellTeam, type Parties } from "../tell.server";

/** Says whether there was anything to withdraw. The company is for the caller to tell, or not. */
export async function withdrawQuietly(
  actor: Actor,
  application: Parties,
  now: Date,
): Promise<boolean> {
  if (!(await moveApplication(actor.id, application.id, "withdrawn", now))) return false;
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
    await tellApplicantAlone(application, { ...news, subject }, { essential: true });
  }
  return true;
}

/** Gives what to call the thing that was withdrawn. */
export function withdraw(actor: Actor, id: string, now: Date): Promise<string> {
  return transaction(async () => {
    const application = await lockApplication(id, sentBy(actor));
    await refuseIfOver(id, now);
    const interview = await interviewEvent(application, now);
    const declines = application.status === "offered" && !application.offerAnswer;
    if (declines) await answerOffer(actor.id, id, "declined", now);
    if (!(await withdrawQuietly(actor, application, now))) {
      throw new UserError(`This ${nounFor(application)} has already ended.`, { status: 409 });
    }
    await endPlacement(actor.id, id, "The applicant has withdrawn.", now);
    const news = {
      kind: "application-withdrawn",
      subject: declines
        ? `An offer was declined: ${subjectOf(application)}`
        : `An ${phraseFor(application)} was withdrawn`,
      paragraphs: [
        "The applicant no longer wishes to be considered. You need not do anything.",
        ...cancellationNote(interview),
      ],
    };
    await tellTeam(application, news, { essential: declines || interview !== undefined });
    return nounFor(application);
  });
}
