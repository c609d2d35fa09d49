import { findOwnClass } from "~/features/classes/join-class.server";
import { placementDates } from "~/features/jobs/advert";
import type { CalendarEvent } from "~/features/notifications/mail";
import { notify } from "~/features/notifications/notify.server";
import { findRecipient } from "~/features/notifications/outbox/forward-mail.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { addDaysTo, dayToDate } from "~/lib/dates";
import { href } from "~/lib/href";
import { db, transaction } from "~/platform/db.server";
import { defineTask } from "~/platform/queue.server";
import { toldOfRemoval } from "../application";
import { isAmong } from "../guardians/guardian";
import { copyToGuardian, partiesFields, tellTeam, type News } from "../tell.server";
import { objectionToAdult, type Placement } from "./load-placement.server";
import { adultNames, describeStep, isAccepted, nextSteps, type Party } from "./placement";
import { asSentences, practicalLines, type Terms } from "./terms";

/** Written about the pupil and not to them, so that it suits every reader. The team is given no name. */
export type PlacementNews = (pupil: string) => Omit<News, "kind">;

type Reader = Party | "copied";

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
    onFailure: tellOfUnreachedAdult,
  });
}

/** Each reader gets it once, whatever emails they have turned off. */
export async function tell(
  placement: Placement,
  readers: readonly Reader[],
  write: PlacementNews,
): Promise<void> {
  const { id, names, addresses, applicant, company, guardianEmail } = placement;
  const common = {
    kind: "placement",
    action: { label: "Open the placement", path: href("/placements/:id", id) },
  };
  const news = { ...common, ...write(names.fullName) };
  if (readers.includes("pupil"))
    await notify(applicant.id, { ...news, summary: news.subject, essential: true });

  const told: string[] = [];
  for (const party of ["parent", "teacher"] as const) {
    const email = addresses[party];
    if (!email || !readers.includes(party) || objectionToAdult(placement, party, email)) continue;
    await mailAdult(email, placement, party, news);
    told.push(email);
  }
  if (readers.includes("copied") && guardianEmail && !isAmong(guardianEmail, told))
    await copyToGuardian(placement, news);

  const isBlocked = applicant.blocks.some(({ companyId }) => companyId === company.id);
  if (readers.includes("employer") && !isBlocked) {
    await tellTeam(placement, { ...common, ...write("Your applicant") }, { essential: true });
  }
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

/** One who is copied in has heard already, and one who runs the pupil's class expects it. */
export async function tellNamedTeacher(placement: Placement): Promise<void> {
  const { teacherEmail, guardianEmail, applicant, company } = placement;
  if (
    teacherEmail === guardianEmail ||
    teacherEmail === (await findOwnClass(applicant.id))?.teacherEmail
  )
    return;
  await tell(placement, ["teacher"], (pupil) => ({
    subject: `${pupil} has applied for work experience`,
    paragraphs: [
      `It is at ${company.name}. You can follow it here, and we will write when there is something for you to agree to.`,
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
