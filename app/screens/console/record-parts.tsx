import type { ReactNode } from "react";
import { nameOrAddress } from "~/features/accounts/account";
import { href, type Href } from "~/lib/href";
import { plural } from "~/lib/text/text";
import { ButtonLink, Link } from "~/ui/links/link";

interface RecordLinkProps {
  to: Href;
  /** A quieter line underneath. */
  note?: string | null;
  children: ReactNode;
}

export function RecordLink({ to, note, children }: RecordLinkProps): ReactNode {
  return (
    <>
      <Link to={to}>{children}</Link>
      {note && <div className="quiet small">{note}</div>}
    </>
  );
}

export function CompanyLink({ company }: { company: { id: string; name: string } }): ReactNode {
  return <Link to={href("/admin/companies/:id", company.id)}>{company.name}</Link>;
}

type Person = Parameters<typeof nameOrAddress>[0] & { id: string };

export function PersonLink({ person }: { person: Person }): ReactNode {
  return <Link to={href("/admin/profiles/:id", person.id)}>{nameOrAddress(person)}</Link>;
}

/** For a confirmation: what will be deleted, leaving out whatever there is none of. */
export function WhatWillGo({ counts }: { counts: Record<string, number> }): ReactNode {
  const lines = Object.entries(counts).filter(([, count]) => count > 0);
  if (lines.length === 0) return <p>Nothing else goes with it. This cannot be undone.</p>;
  return (
    <div className="prose">
      <p>This cannot be undone. It also deletes:</p>
      <ul>
        {lines.map(([noun, count]) => (
          <li key={noun}>{plural(count, noun)}</li>
        ))}
      </ul>
    </div>
  );
}

export function ActionLink({ to, children }: { to: Href; children: ReactNode }): ReactNode {
  return (
    <ButtonLink to={to} variant="secondary" small>
      {children}
    </ButtonLink>
  );
}
