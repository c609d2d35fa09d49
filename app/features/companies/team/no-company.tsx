import type { PropsWithChildren, ReactNode } from "react";
import { Callout } from "~/ui/content/callout";
import { PageHeader } from "~/ui/layout/page-header";
import { ButtonLink, Link } from "~/ui/links/link";

/** The dashboard of a business account that is on no company's team. */
export function NoCompany({
  removedFrom,
  children,
}: PropsWithChildren<{ removedFrom?: string | null }>): ReactNode {
  return (
    <>
      <PageHeader
        title="Company Dashboard"
        intro={
          removedFrom
            ? `You are no longer on the team of ${removedFrom}, so you cannot open its dashboard.`
            : "Your account has no company yet."
        }
      />
      {children}
      <section className="card stack-small">
        <h2>Set up your company</h2>
        <p>It is free, and takes about a minute. Then you can post a job.</p>
        <ButtonLink to="/auth/details">Set up a company</ButtonLink>
      </section>
      <section className="card stack-small">
        <h2>Is your company here already?</h2>
        <p>
          Find its page and claim it. If a colleague already looks after it, ask them to invite you
          from their Team page.
        </p>
        <ButtonLink to="/makers-map" variant="secondary">
          Find a company to claim
        </ButtonLink>
      </section>
      <p>
        Are you hosting a pupil? <Link to="/placements">See your placements</Link>. You do not need
        a page for that.
      </p>
      <p>
        Are you looking for work?{" "}
        <Link to="/auth/details?accountType=personal">Switch to a personal account</Link>.
      </p>
    </>
  );
}

export function SuspendedCompany({ name }: { name: string }): ReactNode {
  return (
    <>
      <PageHeader title="Company Dashboard" />
      <Callout tone="danger" title={`${name} is suspended`}>
        <p>
          An admin has hidden its page, jobs and stories, and your team cannot open its
          applications. Nothing has been deleted.
        </p>
        <p>
          <Link to="/contact">Contact us to put this right.</Link>
        </p>
      </Callout>
    </>
  );
}
