import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { forSchool, listRequests } from "~/features/encounters/requests/find-requests.server";
import { RequestTable } from "~/features/encounters/requests/request-table";
import { requireStaff } from "~/http/guards.server";
import { queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { EmptyState } from "~/ui/content/empty-state";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { ButtonLink } from "~/ui/links/link";

export const handle = page({ title: "Your requests" });

export async function loader(args: LoaderFunctionArgs) {
  const party = forSchool(await requireStaff(args));
  const wanted = parsePage(queryOf(args.request).get("page"));
  return { requests: await listRequests(party, wanted, new Date()) };
}

export default function OwnRequests(): ReactNode {
  const { requests } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Your requests"
        back={{ to: "/school/encounters", label: "Talks and visits" }}
      >
        <ButtonLink to="/school/encounters/ask">Ask an employer</ButtonLink>
      </PageHeader>
      {requests.total === 0 ? (
        <EmptyState title="You have not asked anybody yet" icon="calendar">
          <p>Ask a local employer for a talk or a visit, and follow the answer here.</p>
        </EmptyState>
      ) : (
        <RequestTable side="school" requests={requests.items} />
      )}
      <Pager page={requests} />
    </>
  );
}
