import type { ReactNode } from "react";
import { nameOrAddress } from "~/features/accounts/account";
import { formatDate, formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { formatPhone } from "~/lib/text/phone";
import type { Serialized } from "~/lib/serialized";
import { Facts } from "~/ui/content/facts";
import { Paragraphs } from "~/ui/content/paragraphs";
import { Link } from "~/ui/links/link";
import { WebsiteLink } from "~/ui/links/website-link";
import { EmailMatchCallout } from "./email-match";
import type { ClaimDetail } from "./review-claims.server";

/** What an admin weighs: who is asking, beside what is known of the company. */
export function ClaimEvidence({ claim }: { claim: Serialized<ClaimDetail> }): ReactNode {
  const { claimant, company, emailConfirmedAt } = claim;
  return (
    <>
      <EmailMatchCallout claim={claim} />
      <section className="card stack">
        <h2>The claimant</h2>
        <Facts
          items={[
            {
              label: "Name",
              value: (
                <Link to={href("/admin/profiles/:id", claimant.id)}>{nameOrAddress(claimant)}</Link>
              ),
            },
            { label: "Joined", value: formatDate(claimant.createdAt) },
            {
              label: "Work email confirmed",
              value: emailConfirmedAt ? formatDateTime(emailConfirmedAt) : "Not yet",
            },
          ]}
        />
        <Facts
          items={[
            { label: "Work email", value: claim.email },
            { label: "Signs in as", value: claimant.email },
          ]}
        />
        <Paragraphs text={claim.message} />
      </section>
      <section className="card stack">
        <h2>The company</h2>
        <Facts
          items={[
            {
              label: "Name",
              value: <Link to={href("/admin/companies/:id", company.id)}>{company.name}</Link>,
            },
            { label: "Phone", value: company.phone && formatPhone(company.phone) },
          ]}
        />
        <Facts
          items={[
            {
              label: "Website",
              value: company.website && <WebsiteLink address={company.website} />,
            },
            { label: "Email", value: company.email },
          ]}
        />
      </section>
    </>
  );
}
