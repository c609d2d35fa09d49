import { warnOfOtherDates } from "~/features/classes/class-week";
import { placementDates } from "~/features/jobs/advert";
import type { CalendarEvent } from "~/features/notifications/mail";
import { notify } from "~/features/notifications/notify.server";
import { findRecipient } from "~/features/notifications/outbox/forward-mail.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { addDaysTo, dayToDate, londonDay } from "~/lib/dates";
import { href } from "~/lib/href";
import { formatPhone } from "~/lib/text/phone";
import { hideContacts } from "~/lib/text/hide-contacts";
import { db, transaction } from "~/platform/db.server";
import { defineTask } from "~/platform/queue.server";
import { toldOfRemoval } from "../application";
import { isAmong } from "../guardians/guardian";
import { copyToGuardian, partiesFields, tellTeam, type News } from "../tell.server";
import { nameOnAgreement, objectionToAdult, type Placement } from "./load-placement.server";
import {
  adultNames,
  describeStep,
  isAccepted,
  isLive,
  nextSteps,
  type Party,
  type Viewpoint,
} from "./placement";
import { asSentences, practicalLines, type Terms } from "./terms";

/** Written about the pupil and not to them, so that it suits every reader. The team is given no name. */
export type PlacementNews = (pupil: string, reader: Reader) => Omit<News, "kind">;

export type Reader = Party | "copied";

export const everyone: Reader[] = ["pupil", "parent", "teacher", "copied", "employer"];

/** The pupil typed the address, and so is the one who can mend it. */
export const tellOfUnreachedAdult = defineTask<{ mailId: string }>(
  "placement-adult-bounced",
  ({ mailId }) =>
    transaction(async () => {
      const email = await findRecipient(mailId);
      if (!email) return;
      const named = await db().application.findMany({
        where: {
          OR: [{ teacherEmail: email }, { placement: { parentEmail: email } }],
          status: { in: toldOfRemoval },
          NOT: { placement: { state: { in: ["completed", "cancelled"] } } },
        },
        select: partiesFields,
      });
      for (const { id, applicant, company } of named) {
        await sendMail({
          to: applicant.email,
          kind: "placement",
          subject: "Check an address for your work experience",
          paragraphs: [`Our email to ${email} about ${company.name} did not get through.`],
          action: { label: "Correct the address", path: href("/placements/:id/adults", id) },
        });
      }
    }),
);

export function mailAdult(
  to: string,
  placement: Placement,
  party: "parent" | "teacher",
  news: Omit<News, "kind">,
): Promise<void> {
  return sendMail({
    action: { label: "Open the placement", path: href("/placements/:id", placement.id) },
    footnote: `${placement.names.fullName} named you as their ${adultNames[party]}. Sign in with this address: there is no password. If you do not know them, you need not do anything.`,
    ...news,
    to,
    kind: "placement-adult",
    personIds: [placement.applicant.id, ...(news.personIds ?? [])],
    onFailure: tellOfUnreachedAdult,
  });
}

/** Each reader gets it once, whatever emails they have turned off. */
export async function tell(
  placement: Placement,
  readers: readonly Reader[],
  write: PlacementNews,
): Promise<void> {
  const { id, names, addresses, applicant, guardianEmail } = placement;
  const common = {
    kind: "placement",
    action: { label: "Open the placement", path: href("/placements/:id", id) },
  };
  const newsFor = (reader: Reader): News => ({
    ...common,
    ...write(reader === "employer" ? "Your applicant" : names.fullName, reader),
  });
  if (readers.includes("pupil")) {
    const news = newsFor("pupil");
    await notify(applicant.id, { ...news, summary: news.subject, essential: true });
  }

  const told: string[] = [];
  for (const party of ["parent", "teacher"] as const) {
    const email = addresses[party];
    if (!email || !readers.includes(party) || objectionToAdult(placement, party, email)) continue;
    await mailAdult(email, placement, party, newsFor(party));
    told.push(email);
  }
  if (readers.includes("copied") && guardianEmail && !isAmong(guardianEmail, told))
    await copyToGuardian(placement, newsFor("copied"));

  if (readers.includes("employer") && !hasBlocked(placement))
    await tellTeam(placement, newsFor("employer"), { essential: true });
}

export function hasBlocked({ applicant, company }: Placement): boolean {
  return applicant.blocks.some(({ companyId }) => companyId === company.id);
}

/** Who gave the consent that counts. The company is told the name, and not the address. */
export function whoConsented({ consent, addresses }: Placement, reader: Viewpoint): string | null {
  if (!consent) return null;
  const name = nameOnAgreement(consent) || "somebody who gave no name";
  return reader === "employer" ? hideContacts(name) : `${name} (${addresses.parent})`;
}

/** The pupil's class, while its teacher is the one who is named. */
export function namedClass({ ownClass, teacherEmail }: Placement): Placement["ownClass"] {
  return ownClass && isAmong(ownClass.teacherEmail, [teacherEmail]) ? ownClass : null;
}

/** Only the pupil knows of a class whose teacher they have not named. */
export function datesWarning(placement: Placement, reader: Viewpoint, now: Date): string | null {
  const { stage, proposal, dates, ownClass } = placement;
  if (stage !== "applied" && !isLive(stage)) return null;
  const week = reader === "pupil" ? ownClass : namedClass(placement);
  return warnOfOtherDates(proposal?.terms ?? dates, week, londonDay(now));
}

/** The company has no way to reach a parent, so the parent has to make the call. */
export function askParentToCall({ steps, company, names }: Placement): string | null {
  if (!nextSteps(steps).some(({ key, party }) => key === "vouch" && party === "employer"))
    return null;
  const how = company.phone ? `phone them on ${formatPhone(company.phone)}` : "phone or visit them";
  return `${company.name} has to speak to ${names.firstName}'s parent or carer before this is confirmed. Please ${how}.`;
}

/** Asks whoever has a step to take, from among these. Gives those who were asked. */
export async function askForNextSteps(
  placement: Placement,
  among: readonly Reader[],
): Promise<Party[]> {
  const steps = nextSteps(placement.steps).filter(({ party }) => among.includes(party));
  const parties = [...new Set(steps.map(({ party }) => party))];
  const { terms, company } = placement;
  for (const party of parties) {
    await tell(placement, [party], (pupil) => ({
      subject: `Your turn: work experience at ${company.name}`,
      paragraphs: [
        `${pupil} has ${isAccepted(placement.stage) ? "accepted" : "applied for"} work experience at ${company.name}${terms ? `, for ${placementDates(terms)}` : ""}.`,
        ...steps
          .filter((step) => step.party === party)
          .map((step) => `Next: ${describeStep(step, { ...placement.names, firstName: pupil })}.`),
      ],
    }));
  }
  return parties;
}

/** One who is copied in has heard already, and one who runs the pupil's class expects it, unless its dates are not theirs. */
export async function tellNamedTeacher(placement: Placement, now: Date): Promise<void> {
  const { teacherEmail, guardianEmail, company } = placement;
  const warning = datesWarning(placement, "teacher", now);
  if (!warning && (teacherEmail === guardianEmail || namedClass(placement))) return;
  await tell(placement, ["teacher"], (pupil) => ({
    subject: `${pupil} has applied for work experience`,
    paragraphs: [
      `It is at ${company.name}. You can follow it here, and we will write when there is something for you to agree to.`,
      ...(warning ? [warning] : []),
    ],
  }));
}

/** The next version of its calendar entry. */
export async function calendarEntry(
  { id, company }: Placement,
  terms: Terms,
  cancelled: boolean,
): Promise<CalendarEvent> {
  const { sequence } = await db().placement.update({
    where: { applicationId: id },
    data: { sequence: { increment: 1 } },
    select: { sequence: true },
  });
  return {
    uid: `placement-${id}`,
    sequence,
    cancelled,
    name: "work-experience",
    summary: `Work experience at ${company.name}`,
    allDay: true,
    start: dayToDate(terms.startsOn),
    end: dayToDate(addDaysTo(terms.endsOn, 1)),
    location: terms.meetingPlace,
    description: asSentences(practicalLines(terms)).join("\n"),
    path: href("/placements/:id", id),
  };
}
