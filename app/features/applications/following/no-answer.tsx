import type { ReactNode } from "react";
import type { JobSummary } from "~/features/jobs/job-summary";
import { Paragraphs } from "~/ui/content/paragraphs";
import { noAnswerMessage } from "../deciding/waiting";

interface NoAnswerProps {
  companyName: string;
  isEnquiry: boolean;
  suggestions: JobSummary[];
}

/** Tops an application that the site closed. */
export function NoAnswer({ companyName, isEnquiry, suggestions }: NoAnswerProps): ReactNode {
  return (
    <section className="card stack">
      <h2>No answer this time</h2>
      <Paragraphs text={noAnswerMessage(companyName, isEnquiry).join("\n\n")} />
      <h3>Where to try next</h3>
      <ul className="stack-small">
        {suggestions.map(({ id, title, company }) => (
          <li key={id}>
            <a href={`/job/${id}`}>{`${title} at ${company.name}`}</a>
          </li>
        ))}
        <li>
          <a href="/careers">All open jobs</a>
        </li>
      </ul>
    </section>
  );
}
