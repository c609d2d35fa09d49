import type { ReactNode } from "react";
import type { JobSummary } from "~/features/jobs/list-jobs.server";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { Paragraphs } from "~/ui/content/paragraphs";
import { Link } from "~/ui/links/link";
import { noAnswerMessage } from "../deciding/waiting";

interface NoAnswerProps {
  companyName: string;
  isEnquiry: boolean;
  suggestions: Serialized<JobSummary>[];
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
            <a href={href("/job/:id", id)}>{`${title} at ${company.name}`}</a>
          </li>
        ))}
        <li>
          <Link to="/careers">All open jobs</Link>
        </li>
      </ul>
    </section>
  );
}
