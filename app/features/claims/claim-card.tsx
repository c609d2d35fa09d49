import type { ReactNode } from "react";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { Paragraphs } from "~/ui/content/paragraphs";
import { ActionButton } from "~/ui/form/submit";
import { ButtonLink } from "~/ui/links/link";
import { ClaimStatusBadge } from "./claim-status-badge";
import type { OwnClaim } from "./own-claims.server";

interface ClaimProps {
  claim: Serialized<OwnClaim>;
}

/** What a pending claim is waiting for. */
function NextStep({ claim: { email, emailConfirmedAt } }: ClaimProps): ReactNode {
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

export function OwnClaimCard({ claim }: ClaimProps): ReactNode {
  const { id, company, status } = claim;
  return (
    <article className="card stack-small">
      <div className="spread">
        <h2>
          <a href={href("/company/:slug", company.slug)}>{company.name}</a>
        </h2>
        <ClaimStatusBadge status={status} />
      </div>
      <p className="quiet small">{`Claimed on ${formatDate(claim.createdAt)}`}</p>
      <Paragraphs text={claim.reason} />
      {status === "pending" && (
        <>
          <NextStep claim={claim} />
          <div className="cluster">
            {!claim.emailConfirmedAt && (
              <ActionButton id={`resend:${id}`} values={{ claimId: id }} variant="secondary" small>
                Send the link again
              </ActionButton>
            )}
            <ButtonLink to={href("/account/claims/:id/withdraw", id)} variant="quiet" small>
              Withdraw<span className="visually-hidden">: {company.name}</span>
            </ButtonLink>
          </div>
        </>
      )}
    </article>
  );
}
