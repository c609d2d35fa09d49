import type { ReactNode } from "react";
import { formatDateTime } from "~/lib/dates";
import { Badge, type Tone } from "~/ui/content/badge";
import { Table } from "~/ui/content/table";
import { Link } from "~/ui/links/link";
import { kindLabels } from "../encounter";
import type { RequestSummary } from "./find-requests.server";
import { requestPath, stageLabels, type Side, type Stage } from "./request";

const tones: Partial<Record<Stage, Tone>> = {
  answer: "warning",
  confirm: "warning",
  waiting: "info",
  agreed: "success",
};

export function StageBadge({ stage }: { stage: Stage }): ReactNode {
  return <Badge tone={tones[stage]}>{stageLabels[stage]}</Badge>;
}

export function titleOf({ kind, name }: RequestSummary): string {
  return `${kindLabels[kind]} with ${name}`;
}

export function RequestTable(props: { side: Side; requests: RequestSummary[] }): ReactNode {
  return (
    <Table
      caption="Requests"
      rows={props.requests}
      columns={[
        {
          header: "Request",
          cell: (row) => <Link to={requestPath(props.side, row.id)}>{titleOf(row)}</Link>,
        },
        { header: "When", cell: ({ startsAt }) => formatDateTime(startsAt) },
        { header: "For", cell: ({ pupils }) => pupils },
        { header: "Stage", cell: ({ stage }) => <StageBadge stage={stage} /> },
      ]}
    />
  );
}
