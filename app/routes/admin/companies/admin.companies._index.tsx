import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { companyList, type CompanyRow } from "~/features/companies/console/company-list.server";
import { ListPage } from "~/screens/console/list-page";
import { Badges, PersonLink, RecordLink } from "~/screens/console/record-parts";
import { companyStanding } from "~/features/moderation/standing";
import { listLoader } from "~/screens/console/loaders.server";
import { formatDate } from "~/lib/dates";
import type { Wire } from "~/lib/wire";
import { Icon } from "~/ui/pictures/icon";
import { ButtonLink } from "~/ui/links/link";
import { page } from "~/ui/layout/page";
import type { Column } from "~/ui/content/table";

export const handle = page({ title: "Companies" });

export const loader = listLoader(companyList);

const columns: Column<Wire<CompanyRow>>[] = [
  {
    header: "Company",
    cell: ({ id, name, town, sector }) => (
      <RecordLink type="company" id={id} note={[town, sector].filter(Boolean).join(" · ")}>
        {name}
      </RecordLink>
    ),
  },
  {
    header: "Owner",
    cell: ({ members: [owner] }) => (owner ? <PersonLink person={owner.account} /> : "Unclaimed"),
  },
  { header: "Added", cell: ({ createdAt }) => formatDate(createdAt) },
  { header: "Status", cell: (company) => <Badges of={companyStanding(company)} /> },
];

export default function Companies(): ReactNode {
  return (
    <ListPage
      title="Companies"
      noun="company"
      list={useLoaderData<typeof loader>()}
      columns={columns}
      searches="Name, town or email"
      empty={{ title: "No companies yet", text: "Add one, or import a list from a spreadsheet." }}
    >
      <ButtonLink to="/admin/companies/new">
        <Icon name="plus" />
        Add a company
      </ButtonLink>
      <ButtonLink to="/admin/companies/import" variant="secondary">
        <Icon name="upload" />
        Import
      </ButtonLink>
      <ButtonLink to="/admin/companies/invite" variant="secondary">
        <Icon name="mail" />
        Invite
      </ButtonLink>
    </ListPage>
  );
}
