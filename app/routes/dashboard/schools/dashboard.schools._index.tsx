import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { forCompany, listRequests } from "~/features/encounters/requests/find-requests.server";
import { RequestTable } from "~/features/encounters/requests/request-table";
import { requireMember } from "~/http/guards.server";
import { queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { EmptyState } from "~/ui/content/empty-state";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { Link } from "~/ui/links/link";

export const handle = page({ title: "Requests from schools" });

export async function loader(args: LoaderFunctionArgs) {
  const party = forCompany(await requireMember(args));
  const wanted = parsePage(queryOf(args.request).get("page"));
  return { requests: await listRequests(party, wanted, new Date()) };
}

export default function SchoolRequests(): ReactNode {
  const { requests } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title="Requests from schools" />
      {requests.total === 0 ? (
        <EmptyState title="No school has asked yet" icon="calendar">
          <p>
            Schools can ask you for a talk or a visit while{" "}
            <Link to="/dashboard/profile">your profile</Link> says that you are open to visits.
          </p>
        </EmptyState>
      ) : (
        <RequestTable side="company" requests={requests.items} />
      )}
      <Pager page={requests} />
    </>
  );
}
