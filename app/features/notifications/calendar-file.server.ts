import ical, { ICalCalendarMethod, ICalEventStatus } from "ical-generator";
import { senderAddress, type MailAttachment } from "~/platform/mail.server";
import { absoluteUrl } from "~/platform/settings.server";
import { site } from "~/site";
import type { CalendarEvent } from "./mail";

/** An invitation, its change or its cancellation, as RFC 5546 has them. */
export function calendarFile(event: CalendarEvent, reader: string): MailAttachment {
  const { uid, cancelled, name, path, ...details } = event;
  const method = cancelled ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.REQUEST;
  const calendar = ical({ prodId: { company: site.name, product: "Calendar" }, method });
  calendar.createEvent({
    ...details,
    id: uid,
    stamp: new Date(),
    status: cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    url: absoluteUrl(path),
    // The site organises it, so that a reply never gives an employer somebody's address.
    organizer: { name: site.name, email: senderAddress() },
    attendees: [{ email: reader, rsvp: false }],
  });
  return {
    filename: `${name}.ics`,
    contentType: `text/calendar; charset=utf-8; method=${method}`,
    content: calendar.toString(),
  };
}
