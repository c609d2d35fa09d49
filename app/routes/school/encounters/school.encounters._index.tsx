import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { kindLabels } from "~/features/encounters/encounter";
import { describeAudience } from "~/features/encounters/record/audience";
import { listEncounters } from "~/features/encounters/record/find-encounters.server";
import {
  forSchool,
  listCurrentRequests,
} from "~/features/encounters/requests/find-requests.server";
import { RequestTable } from "~/features/encounters/requests/request-table";
import { requireStaff } from "~/http/guards.server";
import { formatDate } from "~/lib/dates";
import { href, queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { plural } from "~/lib/text/text";
import { EmptyState } from "~/ui/content/empty-state";
import { Table } from "~/ui/content/table";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { ButtonLink, Link } from "~/ui/links/link";

export const handle = page({ title: "Talks and visits" });

export async function loader(args: LoaderFunctionArgs) {
  const staff = await requireStaff(args);
  const [encounters, requests] = await Promise.all([
    listEncounters(staff.schoolId, parsePage(queryOf(args.request).get("page"))),
    listCurrentRequests(forSchool(staff), new Date()),
  ]);
  return { encounters, requests };
}

export default function Encounters(): ReactNode {
  const { encounters, requests } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title="Talks and visits">
        <ButtonLink to="/school/encounters/new" icon="plus">
          Record one
        </ButtonLink>
        <ButtonLink to="/school/encounters/ask" variant="secondary">
          Ask an employer
        </ButtonLink>
      </PageHeader>
      {requests.length > 0 && (
        <section className="stack-small">
          <h2>Being arranged</h2>
          <RequestTable side="school" requests={requests} />
        </section>
      )}
      {encounters.total === 0 ? (
        <EmptyState title="Nothing recorded yet" icon="calendar">
          <p>
            Record each talk, visit, fair or mock interview, and it counts in your evidence.
            Completed placements count by themselves.
          </p>
        </EmptyState>
      ) : (
        <section className="stack-small">
          <h2>Recorded</h2>
          <Table
            caption="Recorded talks and visits"
            rows={encounters.items}
            columns={[
              {
                header: "What",
                cell: ({ id, kind, employer }) => (
                  <Link to={href("/school/encounters/:id", id)}>
                    {kindLabels[kind]} with {employer}
                  </Link>
                ),
              },
              { header: "Date", cell: ({ heldOn }) => formatDate(heldOn) },
              { header: "For", cell: ({ groups, heldOn }) => describeAudience(groups, heldOn) },
              { header: "Came", cell: ({ came }) => plural(came, "pupil") },
            ]}
          />
        </section>
      )}
      <Pager page={encounters} />
      <p>
        <Link to="/school/encounters/requests">All your requests</Link>
      </p>
    </>
  );
}
