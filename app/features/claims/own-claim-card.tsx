import type { ReactNode } from "react";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { Paragraphs } from "~/ui/content/paragraphs";
import { ActionButton } from "~/ui/form/submit";
import { ButtonLink } from "~/ui/links/link";
import { NextStep } from "./claim-card";
import { ClaimStatusBadge } from "./claim-status-badge";
import type { OwnClaim } from "./own-claims.server";

export function OwnClaimCard({ claim }: { claim: Serialized<OwnClaim> }): ReactNode {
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
