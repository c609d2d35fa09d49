import type { ReactNode } from "react";
import { Badge } from "~/ui/content/badge";
import { Table } from "~/ui/content/table";
import { ActionButton } from "~/ui/form/submit";
import type { Colleague, StaffRequest } from "./list-staff.server";

interface StaffTableProps {
  staff: Colleague[];
  /** What the reader can do to a colleague. */
  actions: (colleague: Colleague) => ReactNode;
}

export function StaffTable({ staff, actions }: StaffTableProps): ReactNode {
  return (
    <Table
      caption="The school's staff"
      rows={staff}
      columns={[
        { header: "Name", cell: ({ name }) => name },
        { header: "Email", cell: ({ email }) => email },
        {
          header: "Role",
          cell: ({ role, hasLapsed }) => (
            <>
              {role === "lead" ? <Badge tone="info">Lead</Badge> : "Colleague"}{" "}
              {hasLapsed && <Badge tone="warning">No access: their account has changed</Badge>}
            </>
          ),
        },
        {
          header: "Actions",
          hideHeader: true,
          cell: (each) =>
            each.role === "colleague" && <div className="cluster">{actions(each)}</div>,
        },
      ]}
    />
  );
}

export function StaffRequestTable({ requests }: { requests: StaffRequest[] }): ReactNode {
  return (
    <section className="stack-small">
      <h2>Asking to join</h2>
      <p>Anybody can type a name. Let somebody in only if you know their address.</p>
      <Table
        caption="People who have asked to join the staff"
        rows={requests}
        columns={[
          { header: "Name", cell: ({ name }) => name },
          { header: "Email", cell: ({ email }) => email },
          {
            header: "Actions",
            hideHeader: true,
            cell: ({ id, email }) => (
              <div className="cluster">
                <ActionButton id={`admit:${id}`} values={{ id, email }} small>
                  Let in<span className="visually-hidden">: {email}</span>
                </ActionButton>
                <ActionButton id={`refuse:${id}`} values={{ id, email }} variant="quiet" small>
                  Refuse<span className="visually-hidden">: {email}</span>
                </ActionButton>
              </div>
            ),
          },
        ]}
      />
    </section>
  );
}
