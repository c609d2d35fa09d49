import { isOldEnough, type AgeBand } from "~/features/accounts/account";
import { hideContacts } from "~/lib/text/hide-contacts";
import type { Answer } from "./application";

interface Aged {
  ageBand: AgeBand;
  applicant: { ageBand: AgeBand | null };
}

interface Named {
  firstName: string;
  lastName: string;
}

interface Sent extends Aged {
  phone: string | null;
  coverLetter: string;
  answers: unknown;
  cv: { name: string } | null;
  cvWithheld: boolean;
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

/** A CV that was sent as if by somebody older was made with their contact details on it. */
export function isCvWithheld(sent: Aged & Pick<Sent, "cv" | "cvWithheld">): boolean {
  return (
    sent.cv !== null &&
    (sent.cvWithheld || (sent.ageBand !== "school" && sent.applicant.ageBand === "school"))
  );
}

function hideInFileName(name: string): string {
  return name.replace(/^.*(?=\.)/, hideContacts);
}

/** A company can reach a school-age applicant only here, where their parent or teacher sees it. */
export function asCompanySees<T extends Sent>(sent: T): T {
  const application = withYoungerBand(sent);
  if (application.ageBand !== "school") return application;
  const { applicant, coverLetter, answers, cv, messages } = application;
  return {
    ...application,
    phone: null,
    guardianEmail: null,
    applicant: { ...nameForCompany(applicant), email: "" },
    coverLetter: hideContacts(coverLetter),
    answers: (answers as Answer[]).map(({ question, answer }) => ({
      question,
      answer: hideContacts(answer),
    })),
    cv: cv && !isCvWithheld(sent) ? { ...cv, name: hideInFileName(cv.name) } : null,
    messages: messages?.map((message) =>
      message.fromEmployer
        ? message
        : { ...message, body: hideContacts(message.body), author: null },
    ),
  };
}
