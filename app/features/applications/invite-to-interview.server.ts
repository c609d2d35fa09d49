import ical, { ICalCalendarMethod } from "ical-generator";
import type { Member } from "~/features/accounts/account";
import { formatDateTime, minute } from "~/lib/dates";
import { Refusal } from "~/lib/errors";
import { transaction } from "~/platform/db.server";
import type { MailAttachment } from "~/platform/mail.server";
import { absoluteUrl } from "~/platform/settings.server";
import { site } from "~/site";
import { sentTo } from "./access.server";
import { phraseFor, subjectOf } from "./application";
import type { InterviewInput } from "./application-forms";
import { addMessage } from "./messages.server";
import { moveApplication } from "./move-application.server";
import { type Parties, tellApplicant } from "./tell.server";

function calendarFile(application: Parties, interview: InterviewInput, now: Date): MailAttachment {
  const { startsAt, minutes, place, message } = interview;
  const calendar = ical({
    prodId: { company: site.name, product: "Interviews" },
    // Not a REQUEST, whose replies would go straight to the employer and not through the site.
    method: ICalCalendarMethod.PUBLISH,
  });
  calendar.createEvent({
    id: `${application.id}-${startsAt.getTime()}`,
    stamp: now,
    start: startsAt,
    end: new Date(startsAt.getTime() + minutes * minute),
    summary: `Interview: ${subjectOf(application)} at ${application.company.name}`,
    location: place,
    description: message,
    url: absoluteUrl(`/account/applications/${application.id}`),
  });
  return {
    filename: "interview.ics",
    contentType: "text/calendar; charset=utf-8; method=PUBLISH",
    content: calendar.toString(),
  };
}

export function inviteToInterview(
  member: Member,
  id: string,
  interview: InterviewInput,
  now: Date,
): Promise<void> {
  const { startsAt, minutes, place, message } = interview;
  return transaction(async () => {
    const application = await addMessage(
      member,
      { id, ...sentTo(member) },
      {
        fromEmployer: true,
        body: message,
        interviewAt: startsAt,
        interviewMinutes: minutes,
        interviewPlace: place,
      },
      now,
    );
    if (startsAt <= now) throw new Refusal("Choose a time in the future.", { field: "startsAt" });
    // A second interview needs no change of status.
    if (
      application.status !== "interview" &&
      !(await moveApplication(member.id, id, "interview", now))
    ) {
      throw new Refusal("This application is past the interview stage.", { status: 409 });
    }

    await tellApplicant(
      application,
      {
        kind: "interview",
        subject: `Interview invitation from ${application.company.name}`,
        paragraphs: [
          application.job
            ? `You are invited to an interview for ${application.job.title}.`
            : `You are invited to talk about your ${phraseFor(application)}.`,
          `When: ${formatDateTime(startsAt)}, for about ${minutes} minutes.`,
          `Where: ${place}`,
        ],
        quote: message,
        attachments: [calendarFile(application, interview, now)],
      },
      { essential: true },
    );
  });
}
