import { type AgeBand, isOldEnough } from "~/features/accounts/account";
import { hideContacts } from "~/lib/hide-contacts";
import type { Answer } from "./application";

interface Aged {
  ageBand: AgeBand;
  applicant: { ageBand: AgeBand | null };
}

interface Sent extends Aged {
  phone: string | null;
  coverLetter: string;
  answers: unknown;
  applicant: Aged["applicant"] & { email: string };
  messages?: { fromEmployer: boolean; body: string }[];
}

/** The band on the day of applying, unless the applicant has since said that they are younger. */
export function withYoungerBand<T extends Aged>(application: T): T {
  const { ageBand: then, applicant } = application;
  const now = applicant.ageBand ?? then;
  const ageBand = isOldEnough(now, then) ? then : now;
  return { ...application, ageBand, applicant: { ...applicant, ageBand } };
}

/** A company can reach a school-age applicant only here, where their parent or teacher sees it. */
export function asCompanySees<T extends Sent>(sent: T): T {
  const application = withYoungerBand(sent);
  if (application.ageBand !== "school") return application;

  const { applicant, coverLetter, answers, messages } = application;
  return {
    ...application,
    phone: null,
    applicant: { ...applicant, email: "" },
    coverLetter: hideContacts(coverLetter),
    answers: (answers as Answer[]).map(({ question, answer }) => ({
      question,
      answer: hideContacts(answer),
    })),
    messages: messages?.map((message) =>
      message.fromEmployer ? message : { ...message, body: hideContacts(message.body) },
    ),
  };
}
