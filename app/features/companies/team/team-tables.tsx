import type { ReactNode } from "react";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { Badge } from "~/ui/content/badge";
import { Table } from "~/ui/content/table";
import { ActionButton } from "~/ui/form/submit";
import { ButtonLink } from "~/ui/links/link";
import type { OpenInvitation, TeamMember } from "./list-team.server";

interface Reader {
  id: string;
  isOwner: boolean;
}

function MemberActions({ member, reader }: { member: TeamMember; reader: Reader }): ReactNode {
  if (member.role === "owner") return null;
  if (member.id === reader.id) {
    return (
      <ButtonLink to="/dashboard/team/leave" variant="quiet" small>
        Leave the team
      </ButtonLink>
    );
  }
  if (!reader.isOwner) return null;
  const who = <span className="visually-hidden">: {member.name}</span>;
  return (
    <div className="cluster">
      <ButtonLink to={href("/dashboard/team/:id/hand-over", member.id)} variant="quiet" small>
        Make owner{who}
      </ButtonLink>
      <ButtonLink to={href("/dashboard/team/:id/remove", member.id)} variant="quiet" small>
        Remove{who}
      </ButtonLink>
    </div>
  );
}

export function TeamTable({ team, reader }: { team: TeamMember[]; reader: Reader }): ReactNode {
  return (
    <Table
      caption="People on your team"
      rows={team}
      columns={[
        { header: "Name", cell: ({ id, name }) => (id === reader.id ? `${name} (you)` : name) },
        { header: "Email", cell: ({ email }) => email },
        {
          header: "Role",
          cell: ({ role }) => (role === "owner" ? <Badge tone="info">Owner</Badge> : "Colleague"),
        },
        {
          header: "Actions",
          hideHeader: true,
          cell: (member) => <MemberActions member={member} reader={reader} />,
        },
      ]}
    />
  );
}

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
