import type { ReactNode } from "react";
import { formatDateTime } from "~/lib/dates";
import type { Serialized } from "~/lib/serialized";
import { Badge } from "~/ui/content/badge";
import { ActionButton } from "~/ui/form/submit";
import { Table } from "~/ui/content/table";
import type { SessionSummary } from "./sessions.server";

interface SessionListProps {
  sessions: Serialized<SessionSummary>[];
  currentId: string;
}

export function SessionList({ sessions, currentId }: SessionListProps): ReactNode {
  return (
    <Table
      caption="Where you are signed in"
      rows={sessions}
      columns={[
        {
          header: "Device",
          cell: ({ device, sharedComputer }) => (
            <>
              {device} {sharedComputer && <Badge>Shared computer</Badge>}
            </>
          ),
        },
        { header: "Signed in", cell: ({ createdAt }) => formatDateTime(createdAt) },
        {
          header: "Actions",
          hideHeader: true,
          cell: ({ id, device }) =>
            id === currentId ? (
              <Badge tone="success">This device</Badge>
            ) : (
              <ActionButton id={`signOut:${id}`} values={{ id }} variant="secondary" small>
                Sign out<span className="visually-hidden"> {device}</span>
              </ActionButton>
            ),
        },
      ]}
    />
  );
}
