import type { ReactNode } from "react";
import { canBeOwned } from "~/features/companies/company";
import type { CompanyDetail } from "~/features/companies/console/find-company.server";
import { checklist, itemsStillNeeded } from "~/features/companies/profile/completeness";
import { href, withQuery } from "~/lib/href";
import { plural } from "~/lib/text/text";
import type { Serialized } from "~/lib/serialized";
import { Callout } from "~/ui/content/callout";
import { Paragraphs } from "~/ui/content/paragraphs";
import { ActionButton } from "~/ui/form/submit";
import { ButtonLink, Link } from "~/ui/links/link";
import { ActionLink } from "./record-parts";
import { SuspendOrRestore } from "./suspension";

interface CompanyProps {
  company: Serialized<CompanyDetail>;
}

/** Whatever about the company is waiting for an admin, with the buttons that settle it. */
export function CompanyAlerts({ company }: CompanyProps): ReactNode {
  const { review, reviewNote, flag, _count } = company;
  return (
    <>
      {review === "pending" && (
        <Callout tone="warning" title="Is this a real local employer?">
          <p>
            Its jobs will collect children&apos;s CVs. Check its website, and ring it on a number
            that you have found yourself.
          </p>
          {reviewNote && <Paragraphs text={`It was rejected before, because: ${reviewNote}`} />}
          <div className="cluster">
            <ButtonLink to={href("/admin/companies/:id/approve", company.id)}>Approve</ButtonLink>
            <ButtonLink to={href("/admin/companies/:id/reject", company.id)} variant="secondary">
              Reject
            </ButtonLink>
          </div>
        </Callout>
      )}
      {review === "rejected" && (
        <Callout tone="neutral" title="Why it was rejected">
          <Paragraphs text={reviewNote ?? ""} />
          <ActionLink to={href("/admin/companies/:id/approve", company.id)}>
            Approve after all
          </ActionLink>
        </Callout>
      )}
      {flag && (
        <Callout tone="warning" title="This has changed since it was approved">
          <Paragraphs text={flag} />
          <ActionButton id="flag" values={{ seen: flag }} variant="secondary" small>
            That is fine: clear the flag
          </ActionButton>
        </Callout>
      )}
      {_count.claims > 0 && (
        <Callout title={`${plural(_count.claims, "claim")} waiting`}>
          <p>
            <Link to={withQuery("/admin/claims", { q: company.name })}>Go to claims</Link>
          </p>
        </Callout>
      )}
    </>
  );
}

/** Shown only where the choice makes a difference. */
export function ListingCard({ company }: CompanyProps): ReactNode {
  const needed = itemsStillNeeded(checklist(company));
  const { listedByAdmin, isPublic } = company;
  if (needed === 0 || !isPublic || !canBeOwned(company)) return null;
  return (
    <section className="card stack">
      <h2>On the map and in lists</h2>
      <p>
        {`Its profile needs ${plural(needed, "more item")} to be listed by itself. `}
        {listedByAdmin ? "An admin has listed it anyway." : "Its own page and jobs still work."}
      </p>
      <ActionButton id="listing" intent={listedByAdmin ? "off" : "on"} variant="secondary" small>
        {listedByAdmin ? "Stop listing it" : "List it anyway"}
      </ActionButton>
    </section>
  );
}

export function CompanyActions({ company }: CompanyProps): ReactNode {
  const { id, slug, isPublic, members } = company;
  const owned = members.length > 0;
  return (
    <>
      {isPublic && <ActionLink to={href("/company/:slug", slug)}>View public page</ActionLink>}
      <ActionLink to={href("/admin/companies/:id/edit", id)}>Edit profile</ActionLink>
      <ActionLink to={href("/admin/companies/:id/new-job", id)}>Post a job</ActionLink>
      <ActionLink to={href("/admin/companies/:id/new-story", id)}>Post a story</ActionLink>
      {canBeOwned(company) && !owned && (
        <ActionLink to={href("/admin/companies/:id/invite", id)}>Invite to claim</ActionLink>
      )}
      {canBeOwned(company) && !owned && (
        <ActionLink to={href("/admin/companies/:id/merge", id)}>Merge into another page</ActionLink>
      )}
      {canBeOwned(company) && (
        <ActionLink to={href("/admin/companies/:id/transfer", id)}>
          {owned ? "Transfer ownership" : "Give it an owner"}
        </ActionLink>
      )}
      <SuspendOrRestore to={href("/admin/companies/:id/suspend", id)} of={company} />
      <ActionLink to={href("/admin/companies/:id/delete", company.id)}>Delete</ActionLink>
    </>
  );
}
