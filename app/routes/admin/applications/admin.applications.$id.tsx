import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { subjectOf, statusLabels, statusTones } from "~/features/applications/application";
import { History, WhatWasSent } from "~/features/applications/application-parts";
import { MessageThread } from "~/features/applications/messages/thread";
import { findAnyApplication } from "~/features/applications/console/find-any-application.server";
import { nameOrAddress, recordPath } from "~/features/moderation/record";
import { RecordPage } from "~/screens/console/record-page";
import { ActionLink, CompanyLink, PersonLink, RecordLink } from "~/screens/console/record-parts";
import { ageLabels } from "~/features/moderation/standing";
import { recordPageLoader } from "~/screens/console/loaders.server";
import { formatDateTime } from "~/lib/dates";
import { formatPhone } from "~/lib/text/phone";
import { Facts } from "~/ui/content/facts";
import { MailLink } from "~/ui/links/mail-link";
import { page } from "~/ui/layout/page";

export const loader = recordPageLoader("application", findAnyApplication);

export const handle = page<typeof loader>(({ record }) => ({
  title: `Application for ${subjectOf(record)}`,
}));

export default function Application(): ReactNode {
  const { record: application, activity } = useLoaderData<typeof loader>();
  const { id, status, applicant, company, job, phone, guardianEmail } = application;
  return (
    <>
      <RecordPage
        type="application"
        id={id}
        title={`Application from ${nameOrAddress(applicant)}`}
        standing={[{ label: statusLabels[status], tone: statusTones[status] }]}
        activity={activity}
        actions={<ActionLink to={`${recordPath("application", id)}/delete`}>Delete</ActionLink>}
      >
        <section className="card stack">
          <h2>Details</h2>
          <Facts
            items={[
              { label: "Applicant", value: <PersonLink person={applicant} /> },
              { label: "Age", value: ageLabels[application.ageBand] },
              {
                label: "For",
                value: job ? (
                  <RecordLink type="job" id={job.id}>
                    {job.title}
                  </RecordLink>
                ) : (
                  subjectOf(application)
                ),
              },
              { label: "Company", value: <CompanyLink company={company} /> },
              { label: "Email", value: <MailLink address={applicant.email} /> },
              { label: "Phone", value: phone && formatPhone(phone) },
              {
                label: "Parent or teacher",
                value: guardianEmail && <MailLink address={guardianEmail} />,
              },
              { label: "Applied", value: formatDateTime(application.appliedAt) },
            ]}
          />
        </section>
        <WhatWasSent application={application} />
        <MessageThread application={application} side="admin" />
        <History application={application} />
      </RecordPage>
      <Outlet />
    </>
  );
}
