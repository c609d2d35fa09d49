import type { ReactNode } from "react";
import type { AgeBand } from "~/features/accounts/account";
import { ageLabels } from "~/features/accounts/console/account-status";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { formatBytes } from "~/lib/text/text";
import type { Serialized } from "~/lib/serialized";
import { Callout } from "~/ui/content/callout";
import { Facts } from "~/ui/content/facts";
import { HiddenContacts } from "~/ui/content/hidden-contacts";
import { Paragraphs } from "~/ui/content/paragraphs";
import { ButtonLink } from "~/ui/links/link";
import { MailLink } from "~/ui/links/mail-link";
import { PhoneLink } from "~/ui/links/phone-link";
import { ageGuidance, statusLabels, type Answer } from "./application";
import type { ApplicationDetail } from "./find-application.server";

interface PartProps {
  application: Serialized<Omit<ApplicationDetail, "answers">> & { answers: unknown };
}

export function AgeGuidance({ ageBand }: { ageBand: AgeBand }): ReactNode {
  if (!ageGuidance[ageBand]) return null;
  return (
    <Callout tone="warning" title={ageLabels[ageBand]}>
      <p>{ageGuidance[ageBand]}</p>
    </Callout>
  );
}

export function ApplicantCard({ application }: PartProps): ReactNode {
  const { applicant, phone, appliedAt, ageBand } = application;

  return (
    <section className="card stack">
      <h2>Applicant</h2>
      <AgeGuidance ageBand={ageBand} />
      <Facts
        items={[
          { label: "Email", value: applicant.email && <MailLink address={applicant.email} /> },
          { label: "Phone", value: phone && <PhoneLink phone={phone} /> },

          { label: "Applied", value: formatDateTime(appliedAt) },
        ]}
      />
    </section>
  );
}

/** The letter, the answers and the CV. */
export function WhatWasSent({ application }: PartProps): ReactNode {
  const { id, coverLetter, cv, cvWithheld, hidden } = application;
  const answers = application.answers as Answer[];
  return (
    <section className="card stack">
      <h2>{application.job ? "Covering letter" : "Enquiry"}</h2>
      <Paragraphs text={coverLetter} />
      {answers.map(({ question, answer }, index) => (
        <div className="stack-small" key={index}>
          <h3>{question}</h3>
          {answer ? <Paragraphs text={answer} /> : <p className="quiet">No answer</p>}
        </div>
      ))}
      {cv ? (
        <p className="cluster application-cv">
          <ButtonLink
            to={href("/applications/:id/cv", id)}
            variant="secondary"
            icon="download"
            download
          >
            Download CV
          </ButtonLink>
          <span className="quiet">{`${cv.name}, ${formatBytes(cv.size)}`}</span>
        </p>
      ) : (
        !cvWithheld && <p className="quiet">No CV was attached.</p>
      )}
      {cvWithheld && (
        <p className="quiet">
          The company cannot open this CV, because a file may show a pupil's contact details. Use
          the messages for anything in it that matters.
        </p>
      )}
      <HiddenContacts from="company" hidden={hidden?.[id]} />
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
