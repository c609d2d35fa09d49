import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { fullName } from "~/features/accounts/account";
import { ListPage } from "~/screens/console/list-page";
import { peopleList, type PersonRow } from "~/features/accounts/console/account-list.server";
import { nameOrAddress } from "~/features/moderation/record";
import { Badges, CompanyLink, RecordLink } from "~/screens/console/record-parts";
import { accountTypeLabels, personStanding } from "~/features/moderation/standing";
import { listLoader } from "~/screens/console/loaders.server";
import { formatDate } from "~/lib/dates";
import type { Wire } from "~/lib/wire";
import { page } from "~/ui/layout/page";
import type { Column } from "~/ui/content/table";

export const handle = page({ title: "Profiles" });

export const loader = listLoader(peopleList);

const columns: Column<Wire<PersonRow>>[] = [
  {
    header: "Name",
    cell: (person) => (
      <RecordLink type="account" id={person.id} note={fullName(person) && person.email}>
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
  { header: "Status", cell: (person) => <Badges of={personStanding(person)} /> },
];

export default function Profiles(): ReactNode {
  return (
    <ListPage
      title="Profiles"
      noun="profile"
      list={useLoaderData<typeof loader>()}
      columns={columns}
      searches="Name, email or company"
      empty={{ title: "Nobody has signed up yet", text: "People appear here once they sign up." }}
    />
  );
}
