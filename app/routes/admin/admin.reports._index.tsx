import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { subjectLabels } from "~/features/reports/report";
import { ReportTable } from "~/features/reports/report-table";
import { listReports, parseReportFilter } from "~/features/reports/review-reports.server";
import { requireAdmin } from "~/http/guards.server";
import { queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { plural } from "~/lib/text/text";
import { EmptyState } from "~/ui/content/empty-state";
import { optionsFrom } from "~/ui/form/choices";
import { FilterForm, SelectFilter } from "~/ui/form/filter-form";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { Link } from "~/ui/links/link";

export const handle = page({ title: "Reports" });

export async function loader(args: LoaderFunctionArgs) {
  await requireAdmin(args);
  const query = queryOf(args.request);
  const filter = parseReportFilter(query);
  return { filter, reports: await listReports(filter, parsePage(query.get("page"))) };
}

export default function Reports(): ReactNode {
  const { filter, reports } = useLoaderData<typeof loader>();
  const filtered = filter.status !== "open" || filter.subject !== undefined;
  return (
    <>
      <PageHeader intro={plural(reports.total, "report")} />
      <FilterForm submitLabel="Show" clearTo={filtered ? "/admin/reports" : undefined}>
        <SelectFilter
          name="status"
          label="Status"
          value={filter.status}
          options={optionsFrom({ open: "Open", resolved: "Dealt with", all: "All statuses" })}
        />
        <SelectFilter
          name="subject"
          label="Kind"
          all="All kinds"
          options={optionsFrom(subjectLabels)}
        />
      </FilterForm>
      {reports.total > 0 ? (
        <ReportTable reports={reports.items} />
      ) : (
        <EmptyState title={filtered ? "Nothing matches" : "No reports are waiting"} icon="flag">
          <Link to="/admin/reports?status=all">See all reports</Link>
        </EmptyState>
      )}
      <Pager page={reports} />
    </>
  );
}
