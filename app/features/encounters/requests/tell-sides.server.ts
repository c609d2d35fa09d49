import { listTeam } from "~/features/companies/team/list-team.server";
import type { CalendarEvent } from "~/features/notifications/mail";
import { notify } from "~/features/notifications/notify.server";
import { minute } from "~/lib/dates";
import { db } from "~/platform/db.server";
import { describeLength, kindLabels } from "../encounter";
import { contactFor, nameOf, placeOf, type LoadedRequest } from "./find-requests.server";
import { describePupils, describeTime, otherSide, requestPath, type Side } from "./request";

interface News {
  /** The start of the subject, such as "Agreed". */
  label: string;
  paragraphs: string[];
  quote?: string | null;
  button?: string;
  /** Whether the mail puts it in the reader's calendar, or takes it out. */
  calendar?: "add" | "remove";
}

async function readersOn(side: Side, request: LoadedRequest): Promise<{ id: string }[]> {
  if (side === "company") return request.companyId ? listTeam(request.companyId) : [];
  const contact = await contactFor(request);
  return contact ? [contact] : [];
}

async function nextSequence(id: string): Promise<number> {
  const data = { sequence: { increment: 1 } };
  return (await db().encounterRequest.update({ where: { id }, data })).sequence;
}

export async function tellSides(request: LoadedRequest, sides: Side[], news: News): Promise<void> {
  const { id, kind, startsAt, minutes } = request;
  const { label, paragraphs, quote, button = "See the details", calendar } = news;
  const sequence = calendar ? await nextSequence(id) : 0;
  const details = `${kindLabels[kind]} for ${describePupils(request)}. Length: ${describeLength(minutes)}.`;
  const location = placeOf(request);

  for (const side of sides) {
    const summary = `${kindLabels[kind]} with ${nameOf(otherSide[side], request)}`;
    const path = requestPath(side, id);
    const event: CalendarEvent = {
      ...{ sequence, summary, location, path },
      uid: `encounter-${id}`,
      cancelled: calendar === "remove",
      name: "school-event",
      start: startsAt,
      end: new Date(startsAt.getTime() + minutes * minute),
      description: details,
    };
    const subject = `${label}: ${summary}`;
    for (const reader of await readersOn(side, request)) {
      await notify(reader.id, {
        kind: "school-request",
        subject,
        summary: subject,
        paragraphs: [
          `${details} It is for ${describeTime(startsAt)}, at ${location}.`,
          ...paragraphs,
        ],
        quote: quote ?? undefined,
        action: { label: button, path },
        ...(calendar && { event, essential: true }),
      });
    }
  }
}
