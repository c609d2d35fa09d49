import type { ReactNode } from "react";
import type { AgeBand } from "~/features/accounts/account";
import { formatDateTime } from "~/lib/dates";
import { formatPhone } from "~/lib/phone";
import { formatBytes } from "~/lib/text";
import type { Wire } from "~/lib/wire";
import { Callout } from "~/ui/callout";
import { Facts } from "~/ui/facts";
import { Icon } from "~/ui/icon";
import { ButtonLink } from "~/ui/link";
import { MailLink } from "~/ui/mail-link";
import { Paragraphs } from "~/ui/paragraphs";
import { ageWarnings, type Answer, statusLabels } from "./application";
import type { ApplicationDetail } from "./find-application.server";

interface PartProps {
  application: Wire<Omit<ApplicationDetail, "answers">> & { answers: unknown };
}

export function AgeGuidance({ ageBand }: { ageBand: AgeBand }): ReactNode {
  const warning = ageWarnings[ageBand];
  return (
    warning && (
      <Callout tone="warning" title={warning.label}>
        <p>{warning.guidance}</p>
      </Callout>
    )
  );
}

export function ApplicantCard({ application }: PartProps): ReactNode {
  const { applicant, phone, guardianEmail, appliedAt, ageBand } = application;

  return (
    <section className="card stack">
      <h2>Applicant</h2>
      <AgeGuidance ageBand={ageBand} />
      <Facts
        items={[
          { label: "Email", value: applicant.email && <MailLink address={applicant.email} /> },
          { label: "Phone", value: phone && <a href={`tel:${phone}`}>{formatPhone(phone)}</a> },
          {
            label: "Parent or teacher",
            value: guardianEmail && <MailLink address={guardianEmail} />,
          },
          { label: "Applied", value: formatDateTime(appliedAt) },
        ]}
      />
    </section>
  );
}

/** The letter, the answers and the CV. */
export function WhatWasSent({ application }: PartProps): ReactNode {
  const { id, coverLetter, answers, cv } = application;
  return (
    <section className="card stack">
      <h2>{application.job ? "Covering letter" : "Enquiry"}</h2>
      <Paragraphs text={coverLetter} />
      {(answers as Answer[]).map(({ question, answer }, index) => (
        <div className="stack-small" key={index}>
          <h3>{question}</h3>
          {answer ? <Paragraphs text={answer} /> : <p className="quiet">No answer</p>}
        </div>
      ))}
      {cv ? (
        <p className="cluster application-cv">
          <ButtonLink to={`/applications/${id}/cv`} variant="secondary" download>
            <Icon name="download" />
            Download CV
          </ButtonLink>
          <span className="quiet">{`${cv.name}, ${formatBytes(cv.size)}`}</span>
        </p>
      ) : (
        <p className="quiet">No CV was attached.</p>
      )}
    </section>
  );
}

export function History({ application }: PartProps): ReactNode {
  return (
    <section className="card stack-small">
      <h2>History</h2>
      <ol className="timeline">
        {application.history.map(({ id, status, createdAt }) => (
          <li key={id}>
            <strong>{statusLabels[status]}</strong>{" "}
            <span className="quiet small">{formatDateTime(createdAt)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
