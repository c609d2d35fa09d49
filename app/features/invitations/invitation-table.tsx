import type { ReactNode } from "react";
import { formatDate } from "~/lib/dates";
import type { Serialized } from "~/lib/serialized";
import { Table } from "~/ui/content/table";
import { ActionButton } from "~/ui/form/submit";
import type { OpenInvitation } from "./invitations.server";

export function InvitationTable(props: { invitations: Serialized<OpenInvitation>[] }): ReactNode {
  return (
    <section className="stack-small">
      <h2>Waiting to accept</h2>
      <Table
        caption="Invitations that have not been accepted yet"
        rows={props.invitations}
        columns={[
          { header: "Invited", cell: ({ email }) => email },
          { header: "Link works until", cell: ({ expiresAt }) => formatDate(expiresAt) },
          {
            header: "Actions",
            hideHeader: true,
            cell: ({ id, email }) => (
              <ActionButton id={`cancel:${id}`} values={{ id }} variant="quiet" small>
                Cancel invitation<span className="visually-hidden">: {email}</span>
              </ActionButton>
            ),
          },
        ]}
      />
    </section>
  );
}
