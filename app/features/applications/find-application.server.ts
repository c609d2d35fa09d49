import type { Actor, Member } from "~/features/accounts/account";
import { readPreferences } from "~/features/accounts/preferences/preferences.server";
import { uploadFields } from "~/features/files/file";
import { db, type Prisma } from "~/platform/db.server";
import { sentBy, sentTo } from "./access.server";
import { asCompanySees, isCvWithheld, withYoungerBand } from "./company-view";
import { findPause } from "./guardians/check-guardian.server";
import type { Pause } from "./guardians/guardian";
import { offerFields } from "./status-badge";

const name = { select: { firstName: true, lastName: true } } as const;

export const detailFields = {
  id: true,
  status: true,
  ...offerFields,
  phone: true,
  coverLetter: true,
  answers: true,
  ageBand: true,
  guardianEmail: true,
  cvWithheld: true,
  appliedAt: true,
  cv: uploadFields,
  enquiryKind: true,
  job: { select: { id: true, title: true, suspendedAt: true } },
  company: { select: { id: true, name: true, slug: true, isPublic: true } },
  applicant: { select: { id: true, email: true, ageBand: true, ...name.select } },
  history: { orderBy: { createdAt: "asc" }, select: { id: true, status: true, createdAt: true } },
  messages: {
    orderBy: { createdAt: "asc" },
    select: {
      id: true,
      fromEmployer: true,
      body: true,
      interviewAt: true,
      interviewMinutes: true,
      interviewPlace: true,
      interviewChange: true,
      readAt: true,
      createdAt: true,
      author: name,
    },
  },
} satisfies Prisma.ApplicationSelect;

const teamFields = {
  ...detailFields,
  answeredAt: true,
  notes: {
    orderBy: { createdAt: "asc" },
    select: { id: true, body: true, createdAt: true, author: name },
  },
} satisfies Prisma.ApplicationSelect;

type Stored<Fields extends Prisma.ApplicationSelect> = Prisma.ApplicationGetPayload<{
  select: Fields;
}>;

/** What both sides see. */
export type ApplicationDetail = Stored<typeof detailFields> & { pause: Pause | null };
export type ReceivedApplication = ApplicationDetail &
  Stored<typeof teamFields> & {
    /** An ordinary message will not be emailed to the applicant. */
    mailIsOff: boolean;
    /** When their interview is, if it is still to come. */
    interviewAt: Date | null;
  };

/** Adds how the application's safeguards stand today. */
export async function withSafeguards<Row extends Stored<typeof detailFields>>(
  row: Row,
): Promise<Row & ApplicationDetail> {
  const aged = withYoungerBand(row);
  const pause = aged.ageBand === "school" ? await findPause(row.id) : null;
  return { ...aged, cvWithheld: isCvWithheld(row), pause };
}

export async function findSent(actor: Actor, id: string): Promise<ApplicationDetail | null> {
  const sent = await db().application.findFirst({
    where: { id, ...sentBy(actor) },
    select: detailFields,
  });
  return sent && withSafeguards(sent);
}

export async function findReceived(
  member: Member,
  id: string,
  now: Date,
): Promise<ReceivedApplication | null> {
  const received = await db().application.findFirst({
    where: { id, ...sentTo(member) },
    select: teamFields,
  });
  if (!received) return null;
  const { mailFrequency } = await readPreferences(received.applicant.id);
  const invitation = received.messages.findLast(
    ({ interviewAt, interviewChange }) => interviewAt && interviewAt > now && !interviewChange,
  );
  return {
    ...asCompanySees(await withSafeguards(received)),
    mailIsOff: mailFrequency === "off",
    interviewAt: invitation?.interviewAt ?? null,
  };
}
