import type { Actor, Member } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { Conflict } from "~/lib/errors";
import { db, transaction, type Prisma } from "~/platform/db.server";
import { enforceLimit } from "~/platform/rate-limit.server";
import { sentBy, sentTo } from "../access.server";
import { phraseFor, takesMessages } from "../application";
import type { ApplicationDetail } from "../find-application.server";
import { refuseIfPaused } from "../guardians/check-guardian.server";
import { lockApplication, noteFirstAnswer } from "../move-application.server";
import { copyToGuardian, tellApplicant, tellTeam, type Parties } from "../tell.server";

const messageLimit = { name: "messages", points: 20, seconds: 60 * 60 };

type NewMessage = Omit<Prisma.MessageCreateManyInput, "applicationId" | "authorId">;

/** Adds to the thread of an application that the author has locked. */
export async function addMessage(
  author: Actor,
  application: Parties,
  message: NewMessage,
  now: Date,
): Promise<void> {
  const { id, status, company, applicant } = application;
  const blocks = await db().block.count({
    where: { accountId: applicant.id, companyId: company.id },
  });
  if (!takesMessages(status) || blocks > 0) {
    throw new Conflict("This application has ended, so no more can be written.");
  }
  if (company.suspendedAt) {
    throw new Conflict(`${company.name} cannot read messages here just now.`);
  }
  await refuseIfPaused(id, message.fromEmployer ? "company" : "applicant");
  const tooMany = "That is a lot of messages. Wait an hour, then send this.";
  await enforceLimit(messageLimit, `${author.id} ${id}`, tooMany);

  await db().application.update({
    where: { id },
    data: {
      updatedAt: now,
      messages: { create: { ...message, authorId: author.id, createdAt: now } },
    },
    select: { id: true },
  });
  if (message.fromEmployer) await noteFirstAnswer(id, now);
  const action = message.interviewAt ? "interview_invited" : "message_sent";
  await recordActivity(author.id, `application.${action}`, id);
}

/** The words that go with a change of status, which no pause or limit holds up. */
export async function addDecisionMessage(
  member: Member,
  applicationId: string,
  body: string,
  now: Date,
): Promise<void> {
  await db().message.createMany({
    data: { applicationId, authorId: member.id, fromEmployer: true, body, createdAt: now },
  });
}

export function writeToApplicant(
  member: Member,
  id: string,
  body: string,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const application = await lockApplication(id, sentTo(member));
    await addMessage(member, application, { fromEmployer: true, body }, now);
    await tellApplicant(application, {
      kind: "application-message",
      subject: `A message from ${application.company.name}`,
      paragraphs: [`They have written about your ${phraseFor(application)}:`],
      quote: body,
    });
  });
}

export function writeToEmployer(actor: Actor, id: string, body: string, now: Date): Promise<void> {
  return transaction(async () => {
    const application = await lockApplication(id, sentBy(actor));
    await addMessage(actor, application, { fromEmployer: false, body }, now);
    const news = {
      kind: "application-message",
      subject: `A message about ${application.job?.title ?? "an enquiry"}`,
    };
    await tellTeam(application, { ...news, paragraphs: ["An applicant has written to you."] });
    await copyToGuardian(application, {
      ...news,
      paragraphs: [`${actor.firstName} has written to ${application.company.name}:`],
      quote: body,
    });
  });
}

/** One side has been shown the thread, so what the other side wrote is no longer new. */
export async function markRead(
  { messages }: Pick<ApplicationDetail, "messages">,
  reader: "employer" | "applicant",
  now: Date,
): Promise<void> {
  const unread = messages
    .filter(({ fromEmployer, readAt }) => !readAt && fromEmployer === (reader === "applicant"))
    .map(({ id }) => id);
  if (unread.length === 0) return;
  await db().message.updateMany({ where: { id: { in: unread } }, data: { readAt: now } });
}
