import type { CalendarEvent } from "~/features/notifications/mail";
import type { InterviewChange } from "~/generated/prisma/enums";
import { formatDateTime, minute } from "~/lib/dates";
import { href } from "~/lib/href";
import { db, type Prisma } from "~/platform/db.server";
import { subjectOf } from "../application";
import { asPupilSees } from "../company-view";
import { findAllowed } from "../guardians/allowed-contacts.server";
import type { Parties } from "../tell.server";

function upcoming(applicationId: string, now: Date): Prisma.MessageWhereInput {
  return { applicationId, interviewAt: { gt: now }, interviewChange: null };
}

/** The calendar entry for the interview that is still to come, if there is one. */
export async function interviewEvent(
  application: Parties,
  now: Date,
): Promise<CalendarEvent | undefined> {
  const { id, company } = application;
  const invitation = await db().message.findFirst({
    where: upcoming(id, now),
    orderBy: { createdAt: "desc" },
  });
  if (!invitation?.interviewAt) return undefined;

  const { interviewAt: start, interviewMinutes, interviewUid } = invitation;
  const { body, interviewPlace } = asPupilSees(invitation, await findAllowed(id));
  return {
    uid: interviewUid ?? invitation.id,
    // An adult who is dropped and then named again must see it rise too.
    sequence:
      (await db().message.count({
        where: { applicationId: id, interviewUid, interviewChange: "moved" },
      })) +
      (await db().activity.count({
        where: { entityType: "application", entityId: id, action: "application.guardian_named" },
      })),
    cancelled: false,
    name: "interview",
    summary: `Interview: ${subjectOf(application)} at ${company.name}`,
    start,
    end: new Date(start.getTime() + (interviewMinutes ?? 0) * minute),
    location: interviewPlace ?? "",
    description: body,
    path: href("/account/applications/:id", id),
  };
}

/** Ends the interview that is still to come, and gives what takes it out of people's calendars. */
export async function endInterview(
  application: Parties,
  interviewChange: InterviewChange,
  now: Date,
): Promise<CalendarEvent | undefined> {
  const event = await interviewEvent(application, now);
  if (!event) return undefined;
  await db().message.updateMany({
    where: upcoming(application.id, now),
    data: { interviewChange },
  });
  return { ...event, cancelled: true, sequence: event.sequence + 1 };
}

export function cancellationNote(event: CalendarEvent | undefined): string[] {
  return event ? [`The interview on ${formatDateTime(event.start)} is cancelled.`] : [];
}
