import type { ReactNode } from "react";
import { fullName } from "~/features/accounts/account";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { Table } from "~/ui/content/table";
import { Link } from "~/ui/links/link";
import { ClaimStatusBadge } from "./claim-status-badge";
import { EmailMatchBadge } from "./email-match";
import type { ClaimRow } from "./review-claims.server";

export function ClaimTable(props: { caption: string; claims: Serialized<ClaimRow>[] }): ReactNode {
  return (
    <Table
      caption={props.caption}
      rows={props.claims}
      columns={[
        {
          header: "Company",
          cell: ({ id, company }) => <Link to={href("/admin/claims/:id", id)}>{company.name}</Link>,
        },
        { header: "Claimant", cell: ({ claimant }) => fullName(claimant) },
        { header: "Work email", cell: (claim) => <EmailMatchBadge claim={claim} /> },
        { header: "Status", cell: ({ status }) => <ClaimStatusBadge status={status} /> },
        { header: "Sent", cell: ({ createdAt }) => formatDate(createdAt) },
      ]}
    />
  );
}
