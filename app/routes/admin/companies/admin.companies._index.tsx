import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { companyList, type CompanyRow } from "~/features/companies/console/company-list.server";
import { companyStatus } from "~/features/companies/console/company-status";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { ListPage } from "~/screens/console/list-page";
import { listLoader } from "~/screens/console/loaders.server";
import { PersonLink, RecordLink } from "~/screens/console/record-parts";
import { Badges } from "~/ui/content/status-label";
import type { Column } from "~/ui/content/table";
import { page } from "~/ui/layout/page";
import { ButtonLink } from "~/ui/links/link";

export const handle = page({ title: "Companies" });

export const loader = listLoader(companyList);

const columns: Column<Serialized<CompanyRow>>[] = [
  {
    header: "Company",
    cell: ({ id, name, town, sector }) => (
      <RecordLink
        to={href("/admin/companies/:id", id)}
        note={[town, sector].filter(Boolean).join(" · ")}
      >
        {name}
      </RecordLink>
    ),
  },
  {
    header: "Owner",
    cell: ({ members: [owner] }) => (owner ? <PersonLink person={owner.account} /> : "Unclaimed"),
  },
  { header: "Added", cell: ({ createdAt }) => formatDate(createdAt) },
  { header: "Status", cell: (company) => <Badges of={companyStatus(company)} /> },
];

export default function Companies(): ReactNode {
  return (
    <ListPage
      noun="company"
      list={useLoaderData<typeof loader>()}
      columns={columns}
      searches="Name, town or email"
      empty={{ title: "No companies yet", text: "Add one, or import a list from a spreadsheet." }}
    >
      <ButtonLink to="/admin/companies/new" icon="plus">
        Add a company
      </ButtonLink>
      <ButtonLink to="/admin/companies/import" variant="secondary" icon="upload">
        Import
      </ButtonLink>
      <ButtonLink to="/admin/companies/invite" variant="secondary" icon="mail">
        Invite
      </ButtonLink>
    </ListPage>
  );
}
