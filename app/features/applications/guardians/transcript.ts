import { formatDateTime } from "~/lib/dates";
import type { Answer } from "../application";
import type { ApplicationDetail } from "../find-application.server";

type Written = Pick<ApplicationDetail, "coverLetter" | "answers" | "cv" | "messages">;

/** All that has been written on an application, as a parent or teacher is sent it. */
export function transcript(written: Written, applicant: string, company: string): string {
  const { coverLetter, answers, cv, messages } = written;
  const parts = [
    coverLetter,
    ...(answers as unknown as Answer[]).map(
      ({ question, answer }) => `${question}\n${answer ?? "(No answer)"}`,
    ),
    cv && `A CV is attached on the site: ${cv.name}`,
    ...messages.map(({ fromEmployer, createdAt, interviewAt, interviewPlace, body }) =>
      [
        `${fromEmployer ? company : applicant}, ${formatDateTime(createdAt)}:`,
        interviewAt && `Interview on ${formatDateTime(interviewAt)}, at ${interviewPlace}`,
        body,
      ]
        .filter(Boolean)
        .join("\n"),
    ),
  ];
  return parts.filter(Boolean).join("\n\n");
}
