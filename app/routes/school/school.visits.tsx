import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { parseBoardFilter } from "~/features/board/board-filter";
import { PupilFilters } from "~/features/board/board-filters";
import { listVisits } from "~/features/board/list-visits.server";
import { VisitCard, VisitMap } from "~/features/board/visit-sheet";
import { requireStaff } from "~/http/guards.server";
import { queryOf, withQuery } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { EmptyState } from "~/ui/content/empty-state";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { PrintButton } from "~/ui/links/print-button";

export const handle = page({ title: "Visit sheet" });

export async function loader(args: LoaderFunctionArgs) {
  const { schoolId } = await requireStaff(args);
  const query = queryOf(args.request);
  const filter = parseBoardFilter(query);
  const sheet = await listVisits(schoolId, filter, parsePage(query.get("page")), new Date());
  return { ...sheet, filter };
}

export default function Visits(): ReactNode {
  const { visits, choices, filter } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title="Visit sheet" back={{ to: withQuery("/school", filter), label: "Board" }}>
        {visits.total > 0 && <PrintButton />}
      </PageHeader>
      <PupilFilters filter={filter} choices={choices} path="/school/visits" />
      {visits.total === 0 && (
        <EmptyState title="Nobody to visit" icon="calendar">
          <p>
            A placement is listed here from when it is confirmed until it ends. The board shows what
            each is waiting for.
          </p>
        </EmptyState>
      )}
      <VisitMap visits={visits.items} />
      {visits.items.map((visit) => (
        <VisitCard key={visit.id} visit={visit} />
      ))}
      <Pager page={visits} />
    </>
  );
}
