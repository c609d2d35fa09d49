// What each reader of a placement may be told, on its page or in a mail.
import { isAmong } from "~/features/applications/guardians/guardian";
import { warnOfOtherDates } from "~/features/schools/groups/group-week";
import type { OwnSchool } from "~/features/schools/own-school.server";
import { londonDay } from "~/lib/dates";
import { hideContacts } from "~/lib/text/hide-contacts";
import { formatPhone } from "~/lib/text/phone";
import type { Placement } from "../load-placement.server";
import { isLive, type Viewpoint } from "../placement";
import { nextSteps } from "../steps";

/** Who gave the consent that counts. The company is told the name, and not the address. */
export function whoConsented({ consent, adults }: Placement, reader: Viewpoint): string | null {
  if (!consent) return null;
  const name = consent.name || "somebody who gave no name";
  if (reader === "employer") return hideContacts(name);
  return `${name} (${consent.onPaper ? "on paper" : adults.parent})`;
}

/** The week of the pupil's group, while it is in their school's record or their teacher is named. */
export function schoolWeek({
  pupil: { ownSchool },
  adults,
  hasSchool,
}: Placement): OwnSchool["week"] {
  if (!ownSchool) return null;
  return hasSchool || isAmong(ownSchool.teacherEmail, [adults.teacher]) ? ownSchool.week : null;
}

/** Until the school approves a family's placement, its host knows only the pupil's name, year and school. */
export function isKeptFromHost(
  { foundByFamily, state, interrupted }: Placement,
  reader: Viewpoint,
): boolean {
  const isApproved = state === "confirmed" || state === "completed" || interrupted;
  return reader === "employer" && foundByFamily && !isApproved;
}

/** Only the pupil knows of a group whose teacher they have not named. */
export function datesWarning(placement: Placement, reader: Viewpoint, now: Date): string | null {
  const { state, proposal, dates, pupil } = placement;
  if ((state !== "applied" && !isLive(state)) || isKeptFromHost(placement, reader)) return null;
  const week = reader === "pupil" ? (pupil.ownSchool?.week ?? null) : schoolWeek(placement);
  return warnOfOtherDates(proposal?.terms ?? dates, week, londonDay(now));
}

/** The company has no way to reach a parent, so the parent has to make the call. */
export function askParentToCall({ steps, host, pupil }: Placement): string | null {
  if (!nextSteps(steps).some(({ key, party }) => key === "vouch" && party === "employer"))
    return null;
  const how = host.phone ? `phone them on ${formatPhone(host.phone)}` : "phone or visit them";
  return `${host.name} has to speak to ${pupil.firstName}'s parent or carer before this is confirmed. Please ${how}.`;
}
