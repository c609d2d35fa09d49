import type { Mail } from "~/features/notifications/mail";
import { notify } from "~/features/notifications/notify.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { db, type Prisma } from "~/platform/db.server";
import { nounFor } from "./application";

/** Selects what is needed to write to either side of an application. */
export const partiesFields = {
  id: true,
  status: true,
  guardianEmail: true,
  enquiryKind: true,
  job: { select: { title: true } },
  company: { select: { id: true, name: true, suspendedAt: true } },
  applicant: { select: { id: true, email: true, firstName: true, lastName: true } },
} satisfies Prisma.ApplicationSelect;

export type Parties = Prisma.ApplicationGetPayload<{ select: typeof partiesFields }>;

type News = Pick<Mail, "kind" | "subject" | "paragraphs" | "quote" | "links" | "attachments">;

/** A school-age applicant's parent or teacher sees all that either side writes. */
export async function copyToGuardian(application: Parties, news: News): Promise<void> {
  const { guardianEmail, applicant, company } = application;
  if (!guardianEmail) return;
  await sendMail({
    ...news,
    to: guardianEmail,
    subject: `Copy: ${news.subject}`,
    action: { label: "Tell us if something worries you", path: "/contact" },
    footnote: `${applicant.firstName} gave your address as their parent, carer or teacher when applying to ${company.name}, so you get a copy of every message.`,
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
  await copyToGuardian(application, news);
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
