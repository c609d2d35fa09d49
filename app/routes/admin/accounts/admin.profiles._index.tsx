import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { fullName, nameOrAddress } from "~/features/accounts/account";
import { accountList, type AccountRow } from "~/features/accounts/console/account-list.server";
import { accountStatus, accountTypeLabels } from "~/features/accounts/console/account-status";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { ListPage } from "~/screens/console/list-page";
import { listLoader } from "~/screens/console/loaders.server";
import { CompanyLink, RecordLink } from "~/screens/console/record-parts";
import { Badges } from "~/ui/content/status-label";
import type { Column } from "~/ui/content/table";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Profiles" });

export const loader = listLoader(accountList);

const columns: Column<Serialized<AccountRow>>[] = [
  {
    header: "Name",
    cell: (person) => (
      <RecordLink
        to={href("/admin/profiles/:id", person.id)}
        note={fullName(person) && person.email}
      >
        {nameOrAddress(person)}
      </RecordLink>
    ),
  },
  {
    header: "Account",
    cell: ({ membership, accountType }) =>
      membership ? <CompanyLink company={membership.company} /> : accountTypeLabels[accountType],
  },
  { header: "Joined", cell: ({ createdAt }) => formatDate(createdAt) },
  { header: "Status", cell: (person) => <Badges of={accountStatus(person)} /> },
];

export default function Profiles(): ReactNode {
  return (
    <ListPage
      noun="profile"
      list={useLoaderData<typeof loader>()}
      columns={columns}
      searches="Name, email or company"
      empty={{ title: "Nobody has signed up yet", text: "People appear here once they sign up." }}
    />
  );
}
