import type { ReactNode } from "react";
import { fullName } from "~/features/accounts/account";
import { formatDate } from "~/lib/dates";
import type { Wire } from "~/lib/wire";
import { Badge } from "~/ui/badge";
import { Link } from "~/ui/link";
import { Table } from "~/ui/table";
import { matchesWebsite } from "./claim";
import { ClaimStatusBadge } from "./claim-status-badge";
import type { ClaimRow } from "./review-claims.server";

/** An address that nobody has confirmed is no evidence, whatever its domain. */
function Evidence({ claim }: { claim: Wire<ClaimRow> }): ReactNode {
  if (!claim.emailConfirmedAt) return <Badge>Not confirmed</Badge>;
  const matches = matchesWebsite(claim.email, claim.company.website);
  return (
    <Badge tone={matches ? "success" : "warning"}>
      {matches ? "Matches website" : "No domain match"}
    </Badge>
  );
}

export function ClaimTable(props: { caption: string; claims: Wire<ClaimRow>[] }): ReactNode {
  return (
    <Table
      caption={props.caption}
      rows={props.claims}
      columns={[
        {
          header: "Company",
          cell: ({ id, company }) => <Link to={`/admin/claims/${id}`}>{company.name}</Link>,
        },
        { header: "Claimant", cell: ({ claimant }) => fullName(claimant) },
        { header: "Work email", cell: (claim) => <Evidence claim={claim} /> },
        { header: "Status", cell: ({ status }) => <ClaimStatusBadge status={status} /> },
        { header: "Sent", cell: ({ createdAt }) => formatDate(createdAt) },
      ]}
    />
  );
}
