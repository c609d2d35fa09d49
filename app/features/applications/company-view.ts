import { isOldEnough, type AgeBand } from "~/features/accounts/account";
import type { Account } from "~/generated/prisma/client";
import { hideContacts, type Allowed } from "~/lib/text/hide-contacts";
import type { Answer } from "./application";

interface Aged {
  ageBand: AgeBand;
  applicant: { ageBand: AgeBand | null };
}

type Named = Pick<Account, "firstName" | "lastName">;

interface Sent extends Aged {
  phone: string | null;
  coverLetter: string;
  answers: unknown;
  cv: { name: string; forPupil: boolean } | null;
  applicant: Aged["applicant"] & Named & { email: string };
  messages?: { fromEmployer: boolean; body: string }[];
}

/** The band on the day of applying, unless the applicant has since said that they are younger. */
export function withYoungerBand<T extends Aged>(application: T): T {
  const { ageBand: then, applicant } = application;
  const now = applicant.ageBand ?? then;
  const ageBand = isOldEnough(now, then) ? then : now;
  return { ...application, ageBand, applicant: { ...applicant, ageBand } };
}

/** A name is typed like anything else. */
export function nameForCompany<T extends Named>(person: T): T {
  return {
    ...person,
    firstName: hideContacts(person.firstName),
    lastName: hideContacts(person.lastName),
  };
}

/** Nothing can check what is inside a file, so a company opens only the CV that was built for a pupil. */
export function isCvWithheld(sent: Aged & Pick<Sent, "cv">): boolean {
  return sent.cv !== null && !sent.cv.forPupil && withYoungerBand(sent).ageBand === "school";
}

/** A company can reach a school-age applicant only here, where their parent or teacher sees it. */
export function asCompanySees<T extends Sent>(sent: T, allowed: Allowed = {}): T {
  const application = withYoungerBand(sent);
  if (application.ageBand !== "school") return application;
  const { applicant, coverLetter, answers, cv, messages } = application;
  return {
    ...application,
    phone: null,
    guardianEmail: null,
    applicant: { ...nameForCompany(applicant), email: "" },
    coverLetter: hideContacts(coverLetter, allowed),
    answers: (answers as Answer[]).map(({ question, answer }) => ({
      question,
      answer: hideContacts(answer, allowed),
    })),
    cv: isCvWithheld(sent) ? null : cv,
    messages: messages?.map((message) =>
      message.fromEmployer
        ? message
        : { ...message, body: hideContacts(message.body, allowed), author: null },
    ),
  };
}

/** The place of an interview is no use without its address, or the link for its call. */
export function inPlace(allowed: Allowed): Allowed {
  return { ...allowed, kinds: ["street", "postcode", "call"] };
}

interface Written {
  fromEmployer: boolean;
  body: string;
  interviewPlace: string | null;
  author?: Named | null;
}

/** A message as its applicant reads it. `allowed` is null for one who is not school age. */
export function asPupilSees<T extends Written>(message: T, allowed: Allowed | null): T {
  if (!allowed || !message.fromEmployer) return message;
  return {
    ...message,
    body: hideContacts(message.body, allowed),
    interviewPlace: hideContacts(message.interviewPlace, inPlace(allowed)),
    ...(message.author && { author: nameForCompany(message.author) }),
  };
}
