import type { ReactNode } from "react";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { Facts } from "~/ui/content/facts";
import { Paragraphs } from "~/ui/content/paragraphs";
import { ButtonLink, Link } from "~/ui/links/link";
import { labelOf, reasonLabels } from "./report";
import type { ReportDetail } from "./review-reports.server";

interface ReportProps {
  report: Serialized<ReportDetail>;
}

function Account({ report, id, name }: ReportProps & { id: string; name: string }): ReactNode {
  if (!report.accountIds.includes(id)) return `${name} (account deleted)`;
  return <Link to={href("/admin/profiles/:id", id)}>{name}</Link>;
}

export function WhatWasSaid({ report }: ReportProps): ReactNode {
  const { reporterId, reporterEmail } = report;
  return (
    <section className="card stack">
      <h2>What we were told</h2>
      <p>
        <strong>{labelOf(reasonLabels, report.reason)}</strong>
      </p>
      <Paragraphs text={report.details} />
      <Facts
        items={[
          {
            label: "From",
            value: reporterId ? (
              <Account report={report} id={reporterId} name="Somebody signed in" />
            ) : (
              "A visitor"
            ),
          },
          { label: "Reply to (not confirmed)", value: reporterEmail },
        ]}
      />
    </section>
  );
}

/** Shown as typed, so that nothing in it is hidden by formatting and no link can be followed. */
export function ReportedCopy({ report }: ReportProps): ReactNode {
  const { id, subject, evidence, pictures, adminPath } = report;
  const { company, people, content } = evidence;
  return (
    <section className="card stack">
      <h2>{`The ${subject}, as it was when reported`}</h2>
      <Facts
        items={[
          {
            label: "Company",
            value: report.companyExists ? (
              <Link to={href("/admin/companies/:id", company.id)}>{company.name}</Link>
            ) : (
              `${company.name} (deleted)`
            ),
          },
          ...people.map((person) => ({
            label: person.role,
            value: (
              <>
                <Account report={report} id={person.id} name={person.name || "No name"} />
                <br />
                {person.email}
              </>
            ),
          })),
        ]}
      />
      {content.map(({ label, text }) => (
        <div key={label}>
          <h3 className="eyebrow">{label}</h3>
          <Paragraphs text={text} />
        </div>
      ))}
      {pictures.length > 0 && (
        <div className="cluster">
          {pictures.map(({ position }) => (
            <img
              key={position}
              src={href("/admin/reports/:id/pictures/:position", id, position)}
              alt={`Reported, number ${position + 1}`}
            />
          ))}
        </div>
      )}
      {adminPath ? (
        <ButtonLink to={adminPath} variant="secondary">
          {`Open the ${subject === "message" ? "whole conversation" : subject}`}
        </ButtonLink>
      ) : (
        <p className="quiet">{`The ${subject} has since been deleted.`}</p>
      )}
    </section>
  );
}
