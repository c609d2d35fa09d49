import { fullName, type Actor, type Member } from "~/features/accounts/account";
import { readPreferences } from "~/features/accounts/preferences/preferences.server";
import { uploadFields } from "~/features/files/file";
import { findContacts, type Allowed } from "~/lib/text/hide-contacts";
import { db, type Prisma } from "~/platform/db.server";
import { sentBy, sentTo } from "./access.server";
import type { Answer } from "./application";
import { asCompanySees, asPupilSees, inPlace, isCvWithheld, withYoungerBand } from "./company-view";
import { findAllowed } from "./guardians/allowed-contacts.server";
import { findPause } from "./guardians/check-guardian.server";
import type { Pause } from "./guardians/guardian";
import { summaryFields } from "./status-label";

const name = { select: { firstName: true, lastName: true } } as const;

export const detailFields = {
  ...summaryFields,
  phone: true,
  coverLetter: true,
  answers: true,
  ageBand: true,
  guardianEmail: true,
  cv: { select: { ...uploadFields.select, forPupil: true } },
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
export type ApplicationDetail = Stored<typeof detailFields> & {
  pause: Pause | null;
  cvWithheld: boolean;
  /** What the other side is not shown of the reader's own words, by the message's or the application's id. */
  hidden?: Record<string, string[]>;
};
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

function hiddenInMessages(
  { messages }: Stored<typeof detailFields>,
  writer: "employer" | "applicant",
  allowed: Allowed,
): Record<string, string[]> {
  return Object.fromEntries(
    messages
      .filter(({ fromEmployer }) => fromEmployer === (writer === "employer"))
      .map(({ id, body, interviewPlace }) => [
        id,
        [...findContacts(interviewPlace ?? "", inPlace(allowed)), ...findContacts(body, allowed)],
      ]),
  );
}

function hiddenInLetter(sent: Stored<typeof detailFields>, allowed: Allowed): string[] {
  const answers = (sent.answers as unknown as Answer[]).map(({ answer }) => answer ?? "");
  return [
    ...findContacts(fullName(sent.applicant)),
    ...[sent.coverLetter, ...answers].flatMap((text) => findContacts(text, allowed)),
  ];
}

export async function findSent(actor: Actor, id: string): Promise<ApplicationDetail | null> {
  const sent = await db().application.findFirst({
    where: { id, ...sentBy(actor) },
    select: detailFields,
  });
  if (!sent) return null;
  const application = await withSafeguards(sent);
  const allowed = application.ageBand === "school" ? await findAllowed(id) : null;
  if (!allowed) return application;
  return {
    ...application,
    messages: sent.messages.map((message) => asPupilSees(message, allowed)),
    hidden: {
      [id]: hiddenInLetter(sent, allowed),
      ...hiddenInMessages(sent, "applicant", allowed),
    },
  };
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
  const application = await withSafeguards(received);
  const allowed = application.ageBand === "school" ? await findAllowed(id) : null;
  return {
    ...asCompanySees(application, allowed ?? {}),
    hidden: allowed ? hiddenInMessages(received, "employer", allowed) : undefined,
    mailIsOff: mailFrequency === "off",
    interviewAt: invitation?.interviewAt ?? null,
  };
}
