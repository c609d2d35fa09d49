import { randomUUID } from "node:crypto";
import type { Member } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { formatDateTime } from "~/lib/dates";
import { Conflict, UserError } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { sentTo } from "../access.server";
import { phraseFor, subjectOf } from "../application";
import type { InterviewInput } from "../application-forms";
import { lockApplication, moveApplication } from "../move-application.server";
import { copyToGuardian, tellApplicant, tellTeam } from "../tell.server";
import { cancellationNote, endInterview, interviewEvent } from "./calendar.server";
import { addMessage } from "./messages.server";

/** An invitation that is sent while another is still to come moves that interview. */
export function inviteToInterview(
  member: Member,
  id: string,
  interview: InterviewInput,
  now: Date,
): Promise<void> {
  const { startsAt, minutes, place, message } = interview;
  return transaction(async () => {
    const application = await lockApplication(id, sentTo(member));
    const moved = await endInterview(application, "moved", now);
    const invitation = {
      fromEmployer: true,
      body: message,
      interviewAt: startsAt,
      interviewMinutes: minutes,
      interviewPlace: place,
      interviewUid: moved?.uid ?? randomUUID(),
    };
    await addMessage(member, application, invitation, now);
    if (startsAt <= now) throw new UserError("Choose a time in the future.", { field: "startsAt" });
    // A second interview needs no change of status, and one that outlasts an offer can still move.
    if (
      application.status !== "interview" &&
      !(await moveApplication(member.id, id, "interview", now)) &&
      !moved
    ) {
      throw new Conflict("This application is past the interview stage.");
    }

    await tellApplicant(application, {
      kind: "interview",
      subject: `Interview invitation from ${application.company.name}${moved ? " (changed)" : ""}`,
      paragraphs: [
        application.job
          ? `You are invited to an interview for ${application.job.title}.`
          : `You are invited to talk about your ${phraseFor(application)}.`,
        ...(moved ? [`This takes the place of the one on ${formatDateTime(moved.start)}.`] : []),
        `When: ${formatDateTime(startsAt)}, for about ${minutes} minutes.`,
        `Where: ${place}`,
      ],
      quote: message,
      event: await interviewEvent(application, now),
      essential: true,
    });
  });
}

/** Without a message, it works even while messages are paused. */
export function cancelInterview(
  member: Member,
  id: string,
  message: string | null,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const application = await lockApplication(id, sentTo(member));
    const event = await endInterview(application, "cancelled", now);
    if (!event) throw new Conflict("There is no interview to cancel now.");
    if (message) await addMessage(member, application, { fromEmployer: true, body: message }, now);
    await recordActivity(member.id, "application.interview_cancelled", id);

    await tellApplicant(application, {
      kind: "interview",
      subject: `${application.company.name} has cancelled your interview`,
      paragraphs: cancellationNote(event),
      quote: message ?? undefined,
      event,
      essential: true,
    });
  });
}

/** Takes interviews out of calendars when one side can no longer come. It gives no reason. */
export async function callOffInterviews(
  side: { companyId: string } | { applicantId: string },
  now: Date,
): Promise<void> {
  const booked = await db().application.findMany({
    where: { ...side, messages: { some: { interviewAt: { gt: now }, interviewChange: null } } },
    orderBy: { id: "asc" },
    select: { id: true },
  });
  for (const { id } of booked) {
    const application = await lockApplication(id, side);
    const event = await endInterview(application, "cancelled", now);
    if (!event) continue;
    const news = {
      kind: "interview",
      subject: `An interview is cancelled: ${subjectOf(application)} at ${application.company.name}`,
      paragraphs: cancellationNote(event),
    };
    if ("companyId" in side) {
      const paragraphs = [
        ...news.paragraphs,
        "Please do not go. We have paused this company on the site.",
      ];
      await tellApplicant(application, { ...news, paragraphs, event, essential: true });
    } else {
      await copyToGuardian(application, { ...news, event });
      const action = { label: "Open your applications", path: "/dashboard/applications" } as const;
      await tellTeam(application, { ...news, action, essential: true });
    }
  }
}
