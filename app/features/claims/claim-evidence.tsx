import type { ReactNode } from "react";
import { fullName } from "~/features/accounts/account";
import { formatDate, formatDateTime } from "~/lib/dates";
import { formatPhone } from "~/lib/phone";
import type { Wire } from "~/lib/wire";
import { Callout } from "~/ui/callout";
import { Facts } from "~/ui/facts";
import { Link } from "~/ui/link";
import { Paragraphs } from "~/ui/paragraphs";
import { WebsiteLink } from "~/ui/website-link";
import { matchesWebsite } from "./claim";
import type { ClaimDetail } from "./review-claims.server";

interface ClaimProps {
  claim: Wire<ClaimDetail>;
}

function DomainMatch({ claim: { email, company } }: ClaimProps): ReactNode {
  const isListed = email.toLowerCase() === company.email?.toLowerCase();
  if (isListed || matchesWebsite(email, company.website)) {
    const what = isListed ? "is the one that we hold for the company" : "matches the website";
    return (
      <Callout tone="success" title={`The work email ${what}`}>
        <p>That is good evidence, but it does not prove that they may speak for the company.</p>
      </Callout>
    );
  }
  const title = company.website
    ? "The work email does not match the website"
    : "There is no website to compare the work email with";
  return (
    <Callout tone="warning" title={title}>
      <p>Check another way, such as by ringing the company on a number that you trust.</p>
    </Callout>
  );
}

/** What an admin weighs: who is asking, beside what is known of the company. */
export function ClaimEvidence({ claim }: ClaimProps): ReactNode {
  const { claimant, company, emailConfirmedAt } = claim;
  return (
    <>
      {emailConfirmedAt && <DomainMatch claim={claim} />}
      <section className="card stack">
        <h2>The claimant</h2>
        <Facts
          items={[
            {
              label: "Name",
              value: (
                <Link to={`/admin/profiles/${claimant.id}`}>
                  {fullName(claimant) || claimant.email}
                </Link>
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
              value: <Link to={`/admin/companies/${company.id}`}>{company.name}</Link>,
            },
            { label: "Phone", value: company.phone && formatPhone(company.phone) },
          ]}
        />{" "}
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
