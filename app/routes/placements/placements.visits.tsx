import { redirect, type LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { listToVisit } from "~/features/placements/list-placements.server";
import { VisitSheet } from "~/features/placements/page/followed-lists";
import { requireActor } from "~/http/guards.server";
import { queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { EmptyState } from "~/ui/content/empty-state";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { PrintButton } from "~/ui/links/print-button";

export const handle = page({ title: "Sheet for visits", noindex: true });

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  const page = parsePage(queryOf(args.request).get("page"));
  const placements = await listToVisit(actor, page, new Date());
  if (actor.school && placements.total === 0) throw redirect("/school/visits");
  return { placements };
}

export default function Visits(): ReactNode {
  const { placements } = useLoaderData<typeof loader>();
  return (
    <div className="container-narrow page stack">
      <PageHeader title="Sheet for visits" back={{ to: "/placements", label: "Placements" }}>
        {placements.total > 0 && <PrintButton variant="secondary" />}
      </PageHeader>
      {placements.total === 0 && (
        <EmptyState title="Nobody to visit" icon="calendar">
          <p>A placement is listed here from when it is confirmed until it ends.</p>
        </EmptyState>
      )}
      {placements.items.map((placement) => (
        <VisitSheet key={placement.id} placement={placement} />
      ))}
      <Pager page={placements} />
    </div>
  );
}
