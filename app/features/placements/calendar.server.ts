import type { CalendarEvent } from "~/features/notifications/mail";
import { addDaysTo, dayToDate } from "~/lib/dates";
import { href } from "~/lib/href";
import { db } from "~/platform/db.server";
import type { Placement } from "./load-placement.server";
import type { Terms } from "./stored-terms";
import { asSentences, practicalLines, workplaceOf } from "./terms";

/** The next version of its calendar entry. */
export async function calendarEntry(
  { id, host }: Placement,
  terms: Terms,
  cancelled: boolean,
): Promise<CalendarEvent> {
  const { sequence } = await db().placement.update({
    where: { id },
    data: { sequence: { increment: 1 } },
    select: { sequence: true },
  });
  return {
    uid: `placement-${id}`,
    sequence,
    cancelled,
    name: "work-experience",
    summary: `Work experience at ${host.name}`,
    allDay: true,
    start: dayToDate(terms.startsOn),
    end: dayToDate(addDaysTo(terms.endsOn, 1)),
    location: workplaceOf(terms) ?? terms.meetingPlace,
    description: asSentences(practicalLines(terms)).join("\n"),
    path: href("/placements/:id", id),
  };
}
