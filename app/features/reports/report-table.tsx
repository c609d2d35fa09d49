import type { ReactNode } from "react";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { Badge } from "~/ui/content/badge";
import { Table } from "~/ui/content/table";
import { Link } from "~/ui/links/link";
import { labelOf, outcomeLabels, reasonLabels, subjectLabels } from "./report";
import type { ReportRow } from "./review-reports.server";

function Status({ reason, outcome }: Serialized<ReportRow>): ReactNode {
  if (outcome) return labelOf(outcomeLabels, outcome);
  if (reason === "unsafe") return <Badge tone="danger">Safety</Badge>;
  return <Badge tone="warning">Open</Badge>;
}

export function ReportTable({ reports }: { reports: Serialized<ReportRow>[] }): ReactNode {
  return (
    <Table
      caption="Reports"
      rows={reports}
      columns={[
        {
          header: "About",
          cell: ({ id, title }) => <Link to={href("/admin/reports/:id", id)}>{title}</Link>,
        },
        { header: "Kind", cell: ({ subject }) => subjectLabels[subject] },
        { header: "Reason", cell: ({ reason }) => labelOf(reasonLabels, reason) },
        { header: "Status", cell: (report) => <Status {...report} /> },
        { header: "Sent", cell: ({ createdAt }) => formatDateTime(createdAt) },
      ]}
    />
  );
}
