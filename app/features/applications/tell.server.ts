import type { Mail } from "~/features/notifications/mail";
import { notify } from "~/features/notifications/notify.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { Refusal } from "~/lib/errors";
import { db, type Prisma } from "~/platform/db.server";
import { nounFor, standardMessages } from "./application";
import { awaitingGuardianMessage, awaitsGuardian } from "./guardian";

/** Selects what is needed to write to either side of an application. */
export const partiesFields = {
  id: true,
  status: true,
  guardianEmail: true,
  enquiryKind: true,
  job: { select: { title: true } },
  company: { select: { id: true, name: true, suspendedAt: true } },
  applicant: { select: { id: true, email: true, firstName: true, lastName: true, ageBand: true } },
} satisfies Prisma.ApplicationSelect;

export type Parties = Prisma.ApplicationGetPayload<{ select: typeof partiesFields }>;

type News = Pick<Mail, "kind" | "subject" | "paragraphs" | "quote" | "links" | "attachments">;

function hasOwnWords({ quote, attachments }: News): boolean {
  if (attachments) return true;
  return quote !== undefined && !Object.values(standardMessages).includes(quote);
}

/**
 * A school-age applicant's parent or teacher sees all that either side writes. While there is none
 * to copy in, this refuses, which undoes the caller's transaction.
 */
export async function copyToGuardian(application: Parties, news: News): Promise<void> {
  const { guardianEmail, applicant, company } = application;
  if (awaitsGuardian(application) && hasOwnWords(news)) {
    throw new Refusal(awaitingGuardianMessage(applicant.firstName), { status: 409 });
  }
  if (!guardianEmail) return;
  await sendMail({
    ...news,
    to: guardianEmail,
    subject: `Copy: ${news.subject}`,
    paragraphs: [
      `${applicant.firstName} has applied to ${company.name}, and named you as their parent, carer or teacher. You get a copy of every message.`,
      ...news.paragraphs,
    ],
    action: { label: "Tell us if something worries you", path: "/contact" },
  });
}

/** Essential news goes at once, whatever emails the applicant has chosen. */
export async function tellApplicant(
  application: Parties,
  news: News,
  { essential = false } = {},
): Promise<void> {
  const { id, applicant } = application;
  const mail = {
    ...news,
    action: { label: `See your ${nounFor(application)}`, path: `/account/applications/${id}` },
  };
  if (essential) await sendMail({ ...mail, to: applicant.email });
  else await notify(applicant.id, { ...mail, summary: news.subject, aboutId: id });
  // It is written to the applicant, so its "you" is not the reader of the copy.
  const paragraphs = [`We sent this to ${applicant.firstName}:`, ...news.paragraphs];
  await copyToGuardian(application, { ...news, paragraphs });
}

/** Carries a link and nothing of the applicant's, whose details stay behind the sign-in. */
export async function tellTeam({ id, company }: Parties, news: News): Promise<void> {
  const team = await db().membership.findMany({
    where: { companyId: company.id, company: { suspendedAt: null } },
    select: { accountId: true },
  });
  const action = { label: "Open the application", path: `/dashboard/applications/${id}` };
  for (const { accountId } of team) {
    await notify(accountId, { ...news, action, summary: news.subject, aboutId: id });
  }
}
