import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { nameOrAddress } from "~/features/accounts/account";
import { ageLabels } from "~/features/accounts/console/account-status";
import { subjectOf } from "~/features/applications/application";
import { History, WhatWasSent } from "~/features/applications/application-parts";
import { findAnyApplication } from "~/features/applications/console/find-any-application.server";
import { MessageThread } from "~/features/applications/messages/thread";
import { statusLabelsOf } from "~/features/applications/status-label";
import { PlacementCard } from "~/features/placements/page/checklist";
import { findPlacementSummary } from "~/features/placements/view-placement.server";
import { requireAdmin } from "~/http/guards.server";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { formatPhone } from "~/lib/text/phone";
import { recordPageLoader } from "~/screens/console/loaders.server";
import { RecordPage } from "~/screens/console/record-page";
import { ActionLink, CompanyLink, PersonLink, RecordLink } from "~/screens/console/record-parts";
import { Facts } from "~/ui/content/facts";
import { page } from "~/ui/layout/page";
import { MailLink } from "~/ui/links/mail-link";

const loadRecord = recordPageLoader("application", findAnyApplication);

export async function loader(args: LoaderFunctionArgs) {
  const loaded = await loadRecord(args);
  return {
    ...loaded,
    placement: await findPlacementSummary(await requireAdmin(args), loaded.record.id, new Date()),
  };
}

export const handle = page<typeof loader>(({ record }) => ({
  title: `Application for ${subjectOf(record)}`,
}));

export default function Application(): ReactNode {
  const { record: application, activity, placement } = useLoaderData<typeof loader>();
  const { id, applicant, company, job, phone, guardianEmail } = application;
  return (
    <RecordPage
      type="application"
      list="applications"
      id={id}
      title={`Application from ${nameOrAddress(applicant)}`}
      status={statusLabelsOf(application)}
      activity={activity}
      actions={<ActionLink to={href("/admin/applications/:id/delete", id)}>Delete</ActionLink>}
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
                <RecordLink to={href("/admin/jobs/:id", job.id)}>{job.title}</RecordLink>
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
      <PlacementCard placement={placement} /> <WhatWasSent application={application} />
      <MessageThread application={application} side="admin" />
      <History application={application} />
    </RecordPage>
  );
}
