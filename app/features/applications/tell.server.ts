import { recordActivity } from "~/features/activity/record-activity.server";
import { notify, type Notification } from "~/features/notifications/notify.server";
import { findRecipient } from "~/features/notifications/outbox/forward-mail.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { hideContacts } from "~/lib/text/hide-contacts";
import { href, withQuery } from "~/lib/href";
import { db, transaction, type Prisma } from "~/platform/db.server";
import { defineTask } from "~/platform/queue.server";
import { settings } from "~/platform/settings.server";
import { nounFor, phraseFor, statuses, takesMessages } from "./application";
import { inPlace } from "./company-view";
import { findAllowed } from "./guardians/allowed-contacts.server";
import { findSuspended } from "./guardians/check-guardian.server";
import { pauseMessage } from "./guardians/guardian";

/** Selects what is needed to write to either side of an application. */
export const partiesFields = {
  id: true,
  status: true,
  offerAnswer: true,
  guardianEmail: true,
  guardianBouncedAt: true,
  enquiryKind: true,
  job: { select: { title: true } },
  company: { select: { id: true, name: true, suspendedAt: true } },
  applicant: { select: { id: true, email: true, firstName: true, lastName: true } },
} satisfies Prisma.ApplicationSelect;

export type Parties = Prisma.ApplicationGetPayload<{ select: typeof partiesFields }>;

export type News = Omit<Notification, "summary" | "aboutId">;

/** Pauses every application that copies in an address which turns out not to work, and says so. */
export const pauseForBounce = defineTask<{ mailId: string }>("guardian-bounced", ({ mailId }) =>
  transaction(async () => {
    const guardianEmail = await findRecipient(mailId);
    if (!guardianEmail) return;
    const paused = await db().application.updateManyAndReturn({
      where: {
        guardianEmail,
        guardianBouncedAt: null,
        status: { in: statuses.filter(takesMessages) },
      },
      data: { guardianBouncedAt: new Date() },
      select: partiesFields,
    });
    for (const application of paused) await tellOfBounce(application);
  }),
);

async function tellOfBounce(application: Parties): Promise<void> {
  const { id, applicant, guardianEmail } = application;
  const news = {
    kind: "guardian-bounced",
    personIds: [applicant.id],
    subject: `Messages are paused on an ${phraseFor(application)}`,
  };
  await recordActivity(null, "application.guardian_bounced", id);
  await sendMail({
    ...news,
    to: applicant.email,
    paragraphs: [
      pauseMessage("bounced", "applicant"),
      `The address that you gave is ${guardianEmail}`,
    ],
    action: { label: "Correct the address", path: href("/account/applications/:id/guardian", id) },
  });
  const paragraphs = [pauseMessage("bounced", "company")];
  await tellTeam(application, { ...news, paragraphs, essential: true });
  await sendMail({
    ...news,
    to: settings().safeguardingEmail,
    paragraphs: [
      "A pupil's parent or teacher cannot be reached. We have asked the pupil to correct the address, and told the company.",
    ],
    action: {
      label: "Open the application",
      path: withQuery("/login", { returnTo: href("/admin/applications/:id", id) }),
    },
  });
}

/** A school-age applicant's parent or teacher sees all that either side writes. */
export async function copyToGuardian(application: Parties, news: News): Promise<void> {
  const { guardianEmail, guardianBouncedAt, applicant, company } = application;
  if (!guardianEmail || guardianBouncedAt) return;
  if ((await findSuspended([guardianEmail])).length > 0) return;
  await sendMail({
    ...news,
    to: guardianEmail,
    kind: "guardian-copy",
    personIds: [applicant.id, ...(news.personIds ?? [])],
    onFailure: pauseForBounce,
    subject: `Copy: ${news.subject}`,
    paragraphs: [
      `${applicant.firstName} has applied to ${company.name}, and named you as their parent, carer or teacher. You get a copy of every message.`,
      ...news.paragraphs,
    ],
    action: { label: "Tell us if something worries you", path: "/contact" },
  });
}

/** A company's words go to a pupil, and to their adult, without the ways to carry on off the site. */
async function asApplicantSees({ id }: Parties, news: News): Promise<News> {
  const { paragraphs, quote } = news;
  const allowed = await findAllowed(id);
  if (!allowed) return news;
  return {
    ...news,
    paragraphs: paragraphs.map((paragraph) => hideContacts(paragraph, inPlace(allowed))),
    quote: quote && hideContacts(quote, allowed),
  };
}

async function findWriters({ id }: Parties, quote: string | undefined): Promise<string[]> {
  if (!quote) return [];
  const messages = await db().message.findMany({
    where: { applicationId: id, body: quote },
    select: { authorId: true },
  });
  return messages.flatMap(({ authorId }) => authorId ?? []);
}

export async function tellApplicant(application: Parties, written: News): Promise<void> {
  const personIds = await findWriters(application, written.quote);
  const news = { ...(await asApplicantSees(application, written)), personIds };
  await tellApplicantAlone(application, news);
  // It is written to the applicant, so its "you" is not the reader of the copy.
  const paragraphs = [`We sent this to ${application.applicant.firstName}:`, ...news.paragraphs];
  await copyToGuardian(application, { ...news, paragraphs });
}

export function tellApplicantAlone(application: Parties, news: News): Promise<void> {
  const { id, applicant } = application;
  const action = {
    label: `See your ${nounFor(application)}`,
    path: href("/account/applications/:id", id),
  };
  return notify(applicant.id, { ...news, action, summary: news.subject, aboutId: id });
}

/** Carries a link and nothing of the applicant's, whose details stay behind the sign-in. */
export async function tellTeam({ id, company, applicant }: Parties, news: News): Promise<void> {
  const team = await db().membership.findMany({
    where: { companyId: company.id, company: { suspendedAt: null } },
    select: { accountId: true },
  });
  const action = { label: "Open the application", path: href("/dashboard/applications/:id", id) };
  // A team must hear that somebody is not coming even if they then leave, and that news names nobody.
  const personIds = news.essential && !news.quote ? [] : [applicant.id];
  for (const { accountId } of team) {
    await notify(accountId, { action, personIds, ...news, summary: news.subject, aboutId: id });
  }
}
