import type { CalendarEvent } from "~/features/notifications/mail";
import type { Placement } from "../load-placement.server";
import type { Terms } from "../stored-terms";
import { asSentences, practicalLines, safetyLines, uncheckedNote } from "../terms";
import { whoConsented, schoolWeek, datesWarning } from "./for-each-reader";
import { everyone, about, nextLines, tell } from "./tell-everyone.server";

/** One who is copied in has heard already, and one who runs the pupil's group expects it, unless its dates are not theirs. */
export async function tellNamedTeacher(placement: Placement, now: Date): Promise<void> {
  const { adults, host } = placement;
  const warning = datesWarning(placement, "teacher", now);
  if (!warning && (adults.teacher === adults.copied || schoolWeek(placement))) return;
  await tell(placement, ["teacher"], (pupil) => ({
    subject: `${pupil} has applied for work experience`,
    paragraphs: [
      `It is at ${host.name}. You can follow it here, and we will write when there is something for you to agree to.`,
      ...(warning ? [warning] : []),
    ],
  }));
}

export function tellDetails(
  placement: Placement,
  terms: Terms,
  subject: string,
  event?: CalendarEvent,
): Promise<void> {
  return tell(placement, everyone, (pupil, reader) => ({
    subject,
    paragraphs: [
      `${pupil} has work experience at ${placement.host.name}, and everybody has agreed to it.`,
      ...(placement.consent ? [`Consent was given by ${whoConsented(placement, reader)}.`] : []),
      ...asSentences([...practicalLines(terms), ...safetyLines(terms)]),
      uncheckedNote,
    ],
    event,
  }));
}

/** For one that was confirmed, until an adult's agreement stopped counting. */
export function tellToWait(placement: Placement, event: CalendarEvent | undefined): Promise<void> {
  return tell(placement, everyone, (pupil) => ({
    subject: about("No longer confirmed", placement),
    paragraphs: [
      `${pupil} should not go until a parent's or teacher's agreement is in place again.`,
      ...nextLines(placement, pupil),
    ],
    event,
  }));
}
