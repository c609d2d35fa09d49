import type { ReactNode } from "react";
import { formatDateTime } from "~/lib/dates";
import type { Serialized } from "~/lib/serialized";
import { Radios } from "~/ui/form/choices";
import type { BookedInterview } from "./booked-interviews.server";

type Interviews = Serialized<BookedInterview>[];

/** "Sam Hill on 1 Jul 2027, 2:30 PM" */
export function describeInterviews(interviews: Interviews): string {
  return interviews
    .map(({ name, startsAt }) => `${name} on ${formatDateTime(startsAt)}`)
    .join("; ");
}

export function InterviewQuestion({ interviews }: { interviews: Interviews }): ReactNode {
  if (interviews.length === 0) return null;
  const [label, them] =
    interviews.length === 1
      ? ["Is the interview still going ahead?", "it"]
      : ["Are the interviews still going ahead?", "them"];
  return (
    <>
      <input type="hidden" name="interviewAsked" value="on" />
      <Radios
        name="interview"
        label={label}
        hint={`You are due to meet ${describeInterviews(interviews)}.`}
        options={[
          { value: "stands", label: `Yes, keep ${them}` },
          {
            value: "cancelled",
            label: `No, cancel ${them}`,
            hint: "We email the applicant, and update their calendar.",
          },
        ]}
      />
    </>
  );
}
