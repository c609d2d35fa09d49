import { isAmong } from "~/features/applications/guardians/guardian";
import { copyToGuardian, type News } from "~/features/applications/tell.server";
import { placementDates } from "~/features/jobs/advert";
import type { CalendarEvent } from "~/features/notifications/mail";
import { notify } from "~/features/notifications/notify.server";
import { findRecipient } from "~/features/notifications/outbox/forward-mail.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { warnOfOtherDates } from "~/features/schools/groups/group-week";
import type { OwnSchool } from "~/features/schools/own-school.server";
import { londonDay } from "~/lib/dates";
import { href } from "~/lib/href";
import { hideContacts } from "~/lib/text/hide-contacts";
import { formatPhone } from "~/lib/text/phone";
import { transaction, type Prisma } from "~/platform/db.server";
import { defineTask } from "~/platform/queue.server";
import { hostLinkTo } from "./family/host-link.server";
import { loadPlacements, type Placement } from "./load-placement.server";
import {
  adultNames,
  isAccepted,
  isLive,
  type Adult,
  type Party,
  type Viewpoint,
} from "./placement";
import { describePupil, describeStep, namesOf, nextSteps } from "./steps";
import type { Terms } from "./stored-terms";
import { asSentences, practicalLines, safetyLines, uncheckedNote } from "./terms";
import { noteWaiting } from "./waiting.server";

/** Written about the pupil and not to them, so that it suits every reader. An applicant is not named to the team. */
export type PlacementNews = (pupil: string, reader: Reader) => Omit<News, "kind">;

export type Reader = Party | "copied";

export const everyone: Reader[] = ["pupil", "parent", "teacher", "copied", "employer"];

/** A subject: "Confirmed: work experience at Acme". */
export function about(news: string, { host }: Placement): string {
  return `${news}: work experience at ${host.name}`;
}

/** "Next: Sam accepts it." */
export function nextLines(placement: Placement, pupil: string, only?: Party): string[] {
  return nextSteps(placement.steps)
    .filter(({ party }) => !only || party === only)
    .map((step) => `Next: ${describeStep(step, { ...namesOf(placement), firstName: pupil })}.`);
}

/** The pupil or their school typed the address, and so is the one who can mend it. */
export const tellOfUnreachedAdult = defineTask<{ mailId: string }>(
  "placement-adult-bounced",
  ({ mailId }) =>
    transaction(async () => {
      const email = await findRecipient(mailId);
      if (!email) return;
      const where: Prisma.PlacementWhereInput = {
        OR: [{ teacherEmail: email }, { parentEmail: email }, { hostEmail: email }],
        state: { notIn: ["ended", "completed", "cancelled"] },
      };
      for (const placement of await loadPlacements({ where }, new Date())) {
        const { id, host, pupil, adults, hasSchool, foundByFamily } = placement;
        const path = href(
          foundByFamily ? "/placements/:id/addresses" : "/placements/:id/adults",
          id,
        );
        const menders = [
          { to: pupil.account?.email, whose: "your" },
          { to: hasSchool && adults.teacher, whose: `${pupil.fullName}'s` },
        ];
        for (const { to, whose } of menders) {
          if (!to || isAmong(to, [email])) continue;
          await sendMail({
            to,
            kind: "placement",
            subject: `Check an address for ${whose} work experience`,
            paragraphs: [`Our email to ${email} about ${host.name} did not get through.`],
            action: { label: "Correct the address", path },
          });
        }
      }
    }),
);

/** Mail that is still waiting goes when the account that it is about does. */
function pupilIds({ pupil }: Placement): string[] {
  return pupil.account ? [pupil.account.id] : [];
}

export function mailAdult(
  to: string,
  placement: Placement,
  party: Adult,
  news: Omit<News, "kind">,
): Promise<void> {
  const { pupil, roll, foundByFamily } = placement;
  const why =
    roll && party === "teacher"
      ? `${pupil.fullName} is a pupil at ${roll.school}.`
      : roll && foundByFamily
        ? `${roll.school} has this address for ${pupil.fullName}'s ${adultNames[party]}.`
        : `${pupil.fullName} named you as their ${adultNames[party]}.`;
  return sendMail({
    action: { label: "Open the placement", path: href("/placements/:id", placement.id) },
    footnote: `${why} Sign in with this address: there is no password. If you do not know them, you need not do anything.`,
    ...news,
    to,
    kind: "placement-adult",
    personIds: [...pupilIds(placement), ...(news.personIds ?? [])],
    onFailure: tellOfUnreachedAdult,
  });
}

/** For a host that is not a member. Only a mail that asks it for something signs it in. */
function mailHost(to: string, placement: Placement, news: News): Promise<void> {
  const isAsked = nextSteps(placement.steps).some(({ party }) => party === "employer");
  const link = news.action &&
    isAsked && { ...news.action, path: hostLinkTo(placement, new Date()) };
  return sendMail({
    ...news,
    action: link || news.action,
    footnote:
      "We were given this address for your firm. There is nothing to sign up for, and nothing is made public. If this is not for you, you need not do anything.",
    to,
    kind: "placement-adult",
    personIds: pupilIds(placement),
    onFailure: tellOfUnreachedAdult,
  });
}

/** Each reader gets it once, whatever emails they have turned off. */
export async function tell(
  placement: Placement,
  readers: readonly Reader[],
  write: PlacementNews,
): Promise<void> {
  const { id, pupil, host, adults, unnamed, application } = placement;
  const common = {
    kind: "placement",
    action: { label: "Open the placement", path: href("/placements/:id", id) },
  };
  const newsFor = (reader: Reader): News => ({
    ...common,
    ...write(
      reader === "employer" && !placement.foundByFamily ? "Your applicant" : pupil.fullName,
      reader,
    ),
  });
  const notifyOf = (accountId: string, news: News & { aboutId?: string }): Promise<void> =>
    notify(accountId, { ...news, summary: news.subject, essential: true });
  if (readers.includes("pupil") && pupil.account)
    await notifyOf(pupil.account.id, newsFor("pupil"));

  const told: string[] = [];
  for (const party of ["parent", "teacher"] as const) {
    const email = adults[party];
    if (!email || !readers.includes(party) || unnamed.includes(party)) continue;
    await mailAdult(email, placement, party, newsFor(party));
    told.push(email);
  }
  if (readers.includes("copied") && application && adults.copied && !isAmong(adults.copied, told))
    await copyToGuardian(application, newsFor("copied"));

  if (!readers.includes("employer") || host.isShutOut) return;
  if (host.contact) await mailHost(host.contact.email, placement, newsFor("employer"));
  for (const accountId of host.team)
    await notifyOf(accountId, { ...newsFor("employer"), aboutId: id });
}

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

function requestTo(party: Party, placement: Placement): PlacementNews {
  const { terms, dates, host, roll, state, foundByFamily, consent } = placement;
  const planned = foundByFamily ? dates : terms;
  const where = `work experience at ${host.name}${planned ? `, for ${placementDates(planned)}` : ""}`;
  if (foundByFamily && party === "employer" && !terms) {
    return (pupil) => ({
      subject: `Can you confirm work experience for ${pupil}?`,
      paragraphs: [
        ...(host.contact ? [`Dear ${host.contact.name},`] : []),
        `We have been told that ${pupil} (${describePupil(placement)}) can do ${where}.`,
        "The school needs the workplace's address, the hours, your employers' liability insurance and the main risks. It is one short form. You can also say no.",
      ],
      action: { label: "Confirm the placement", path: href("/placements/:id/terms", placement.id) },
    });
  }
  const has =
    state === "completed"
      ? "has finished"
      : foundByFamily
        ? "has found"
        : isAccepted(state)
          ? "has accepted"
          : "has applied for";
  return (pupil) => ({
    subject: about("Your turn", placement),
    paragraphs: [
      `${pupil} ${has} ${where}.`,
      ...(roll && consent && party === "teacher"
        ? [`Consent was given by ${whoConsented(placement, party)}.`]
        : []),
      ...nextLines(placement, pupil, party),
    ],
  });
}

/** Asks whoever has a step to take, from among these. Gives those who were asked. */
export async function askForNextSteps(
  placement: Placement,
  among: readonly Reader[],
): Promise<Party[]> {
  const parties = partiesToAsk(placement, among);
  for (const party of parties) await tell(placement, [party], requestTo(party, placement));
  await noteWaiting(placement, new Date());
  return parties;
}

export function partiesToAsk({ steps }: Placement, among: readonly Reader[]): Party[] {
  return [...new Set(nextSteps(steps).map(({ party }) => party))].filter((party) =>
    among.includes(party),
  );
}

/** For when somebody has just agreed, which may leave only the school. */
export async function askSchoolToApprove(placement: Placement): Promise<void> {
  if (placement.hasSchool && nextSteps(placement.steps).some(({ key }) => key === "teacher"))
    await askForNextSteps(placement, ["teacher"]);
}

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
