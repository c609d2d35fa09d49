import type { ReactNode } from "react";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { ButtonLink } from "~/ui/links/link";
import type { OwnClaim } from "./own-claims.server";

interface ClaimProps {
  claim: Serialized<OwnClaim>;
}

/** What a pending claim is waiting for. */
export function NextStep({ claim: { email, emailConfirmedAt } }: ClaimProps): ReactNode {
  return (
    <p className="paragraphs">
      {emailConfirmedAt
        ? "Your work email is confirmed. We will email you when an admin has decided."
        : `Open the link that we sent to ${email}. An admin can then review your claim.`}
    </p>
  );
}

export function PendingClaimCard({ claim }: ClaimProps): ReactNode {
  return (
    <section className="card stack-small">
      <h2>{`Your claim to ${claim.company.name} is pending review`}</h2>
      <NextStep claim={claim} />
      <ButtonLink to="/account/claims" variant="secondary">
        See your claims
      </ButtonLink>
    </section>
  );
}

interface ClaimCardProps {
  slug: string;
  /** The viewer's own claim to this company. */
  pending: Serialized<OwnClaim> | null;
}

/** On the page of a company that has no owner. */
export function ClaimCard({ slug, pending }: ClaimCardProps): ReactNode {
  if (pending) return <PendingClaimCard claim={pending} />;
  return (
    <section className="card stack">
      <h2>Is this your company?</h2>
      <p>Claim this page to keep it up to date, and to post jobs and stories. It is free.</p>
      <ButtonLink to={href("/company/:slug/claim", slug)} rel="nofollow">
        Claim this company
      </ButtonLink>
    </section>
  );
}
