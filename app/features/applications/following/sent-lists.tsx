import type { ReactNode } from "react";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { Badge } from "~/ui/content/badge";
import { ActionButton } from "~/ui/form/submit";
import { ButtonLink, Link } from "~/ui/links/link";
import { Logo } from "~/ui/pictures/logo";
import { subjectOf } from "../application";
import type { DraftSummary } from "../sending/drafts.server";
import { OfferBadge, StatusBadge } from "../status-badge";
import type { SentRow } from "./list-sent.server";

export function SentList({ rows }: { rows: Serialized<SentRow>[] }): ReactNode {
  return (
    <ul className="plain-list stack-small">
      {rows.map(({ id, company, status, appliedAt, messages, ...row }) => (
        <li className="card card-row" key={id}>
          <Logo
            name={company.name}
            sector={company.sector}
            image={company.isPublic ? company.logo : null}
          />
          <div className="stack-small">
            <h2>
              <Link to={href("/account/applications/:id", id)}>{subjectOf(row)}</Link>
            </h2>
            <p className="quiet">{`${company.name} · ${row.job ? "Applied" : "Asked"} ${formatDate(appliedAt)}`}</p>
          </div>
          {messages.length > 0 && <Badge tone="warning">New message</Badge>}
          <OfferBadge {...row} />
          {(status !== "offered" || !row.offerAnswer) && <StatusBadge status={status} />}
        </li>
      ))}
    </ul>
  );
}

export function DraftList({ drafts }: { drafts: Serialized<DraftSummary>[] }): ReactNode {
  if (drafts.length === 0) return null;
  return (
    <section className="stack-small">
      <h2>Not sent yet</h2>
      {drafts.map(({ job, state, updatedAt }) => (
        <div className="card card-row" key={job.id}>
          <div className="stack-small">
            <h3>{job.title}</h3>
            <p className="quiet">{`${job.company.name} · Saved ${formatDate(updatedAt)}`}</p>
          </div>
          <div className="cluster">
            {state !== "open" && <Badge tone="warning">This job has closed</Badge>}
            {state !== "hidden" && (
              <ButtonLink
                to={href("/job/:id/apply", job.id)}
                variant={state === "open" ? "primary" : "secondary"}
                small
              >
                {state === "open" ? "Carry on" : "Read what you wrote"}
              </ButtonLink>
            )}
            <ActionButton id={`discard:${job.id}`} values={{ jobId: job.id }} variant="quiet" small>
              Delete draft
            </ActionButton>
          </div>
        </div>
      ))}
    </section>
  );
}

export function BlockedList({
  companies,
}: {
  companies: { id: string; name: string }[];
}): ReactNode {
  if (companies.length === 0) return null;
  return (
    <section className="stack-small">
      <h2>Blocked companies</h2>
      <p className="quiet">They cannot see your applications or write to you here.</p>
      {companies.map(({ id, name }) => (
        <div className="card spread" key={id}>
          <strong>{name}</strong>
          <ActionButton id={`unblock:${id}`} values={{ companyId: id }} variant="secondary" small>
            Unblock
          </ActionButton>
        </div>
      ))}
    </section>
  );
}
