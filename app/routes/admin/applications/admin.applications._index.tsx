import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { subjectOf } from "~/features/applications/application";
import { AgeBadge, StatusBadge } from "~/features/applications/status-badge";
import {
  applicationList,
  type ApplicationRow,
} from "~/features/applications/console/application-list.server";
import { ListPage } from "~/screens/console/list-page";
import { nameOrAddress } from "~/features/moderation/record";
import { CompanyLink, RecordLink } from "~/screens/console/record-parts";
import { listLoader } from "~/screens/console/loaders.server";
import { formatDate } from "~/lib/dates";
import type { Wire } from "~/lib/wire";
import { page } from "~/ui/layout/page";
import type { Column } from "~/ui/content/table";

export const handle = page({ title: "Applications" });

export const loader = listLoader(applicationList);

const columns: Column<Wire<ApplicationRow>>[] = [
  {
    header: "Applicant",
    cell: (row) => (
      <RecordLink type="application" id={row.id} note={subjectOf(row)}>
        {nameOrAddress(row.applicant)}
      </RecordLink>
    ),
  },
  { header: "Company", cell: ({ company }) => <CompanyLink company={company} /> },
  { header: "Applied", cell: ({ appliedAt }) => formatDate(appliedAt) },
  {
    header: "Status",
    cell: ({ status, ageBand }) => (
      <span className="cluster">
        <StatusBadge status={status} />
        <AgeBadge ageBand={ageBand} />
      </span>
    ),
  },
];

export default function Applications(): ReactNode {
  return (
    <ListPage
      title="Applications"
      noun="application"
      list={useLoaderData<typeof loader>()}
      columns={columns}
      searches="Applicant, job or company"
      empty={{
        title: "No applications yet",
        text: "When somebody applies for a job, you will see it here.",
      }}
    />
  );
}
