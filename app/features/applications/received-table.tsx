import type { ReactNode } from "react";
import { fullName } from "~/features/accounts/account";
import { formatDate } from "~/lib/dates";
import type { Wire } from "~/lib/wire";
import { Badge } from "~/ui/badge";
import { Link } from "~/ui/link";
import { useCurrentPath } from "~/ui/root-data";
import { type Column, Table } from "~/ui/table";
import { decisions, employerStatusLabels, subjectOf } from "./application";
import type { ReceivedRow } from "./list-received.server";
import { AgeBadge, StatusBadge } from "./status-badge";
import { StatusPicker } from "./status-dialog";

const bulkFormId = "bulk-status";

const columns: Column<Wire<ReceivedRow>>[] = [
  {
    header: "Applicant",
    cell: ({ id, applicant, ageBand }) => (
      <span className="cluster">
        <label className="choice">
          <input type="checkbox" form={bulkFormId} name="id" value={id} />
          <span className="visually-hidden">{`Select ${fullName(applicant)}`}</span>
        </label>
        <Link to={`/dashboard/applications/${id}`}>{fullName(applicant)}</Link>
        <AgeBadge ageBand={ageBand} />
      </span>
    ),
  },
  { header: "Job", cell: subjectOf },
  { header: "Applied", cell: ({ appliedAt }) => formatDate(appliedAt) },
  {
    header: "Status",
    cell: ({ status, messages }) => (
      <span className="cluster">
        <StatusBadge status={status} labels={employerStatusLabels} />
        {messages.length > 0 && <Badge tone="warning">New message</Badge>}
      </span>
    ),
  },
];

export function ReceivedTable({ rows }: { rows: Wire<ReceivedRow>[] }): ReactNode {
  const query = new URLSearchParams(useCurrentPath().split("?")[1]);
  return (
    <>
      <Table caption="Applications" rows={rows} columns={columns} />
      {["q", "job", "status", "page"].map((name) => {
        const value = query.get(name);
        return (
          value && <input key={name} type="hidden" form={bulkFormId} name={name} value={value} />
        );
      })}
      <StatusPicker
        id={bulkFormId}
        action="/dashboard/applications/status"
        label="Change the ticked ones to"
        choices={decisions}
      />
    </>
  );
}
