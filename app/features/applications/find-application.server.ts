import type { Actor, Member } from "~/features/accounts/account";
import { uploadFields } from "~/features/files/file";
import { db, type Prisma } from "~/platform/db.server";
import { sentBy, sentTo } from "./access.server";
import { asCompanySees } from "./company-view";

const name = { select: { firstName: true, lastName: true } } as const;

export const detailFields = {
  id: true,
  status: true,
  phone: true,
  coverLetter: true,
  answers: true,
  ageBand: true,
  guardianEmail: true,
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

/** What both sides see. */
export type ApplicationDetail = Prisma.ApplicationGetPayload<{ select: typeof detailFields }>;
export type ReceivedApplication = Prisma.ApplicationGetPayload<{ select: typeof teamFields }>;

export function findSent(actor: Actor, id: string): Promise<ApplicationDetail | null> {
  return db().application.findFirst({ where: { id, ...sentBy(actor) }, select: detailFields });
}

export async function findReceived(
  member: Member,
  id: string,
): Promise<ReceivedApplication | null> {
  const application = await db().application.findFirst({
    where: { id, ...sentTo(member) },
    select: teamFields,
  });
  return application && asCompanySees(application);
}
