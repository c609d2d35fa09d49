import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { Badge } from "~/ui/content/badge";
import { Table } from "~/ui/content/table";
import { ButtonLink } from "~/ui/links/link";
import type { TeamMember } from "./list-team.server";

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
