import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { nameOrAddress } from "~/features/accounts/account";
import { subjectOf } from "~/features/applications/application";
import {
  applicationList,
  type ApplicationRow,
} from "~/features/applications/console/application-list.server";
import { statusLabelsOf } from "~/features/applications/status-label";
import { AgeBadge } from "~/features/applications/status-badge";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { ListPage } from "~/screens/console/list-page";
import { listLoader } from "~/screens/console/loaders.server";
import { CompanyLink, RecordLink } from "~/screens/console/record-parts";
import { Badges } from "~/ui/content/status-label";
import type { Column } from "~/ui/content/table";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Applications" });

export const loader = listLoader(applicationList);

const columns: Column<Serialized<ApplicationRow>>[] = [
  {
    header: "Applicant",
    cell: (row) => (
      <RecordLink to={href("/admin/applications/:id", row.id)} note={subjectOf(row)}>
        {nameOrAddress(row.applicant)}
      </RecordLink>
    ),
  },
  { header: "Company", cell: ({ company }) => <CompanyLink company={company} /> },
  { header: "Applied", cell: ({ appliedAt }) => formatDate(appliedAt) },
  {
    header: "Status",
    cell: (row) => (
      <span className="cluster">
        <Badges of={statusLabelsOf(row)} />
        <AgeBadge ageBand={row.ageBand} />
      </span>
    ),
  },
];

export default function Applications(): ReactNode {
  return (
    <ListPage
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
