import type { ReactNode } from "react";
import { withQuery } from "~/lib/paths";
import { plural } from "~/lib/text/text";
import { Badge } from "~/ui/content/badge";
import { ButtonLink, Link } from "~/ui/links/link";
import { Stat } from "~/ui/content/stat";
import { listPath, nameOrAddress, recordPath, type RecordType } from "~/features/moderation/record";
import type { Standing } from "~/features/moderation/standing";

export function Badges({ of }: { of: Standing[] }): ReactNode {
  return (
    <span className="cluster">
      {of.map(({ label, tone }) => (
        <Badge key={label} tone={tone}>
          {label}
        </Badge>
      ))}
    </span>
  );
}

interface RecordLinkProps {
  type: RecordType;
  id: string;
  /** A quieter line underneath. */
  note?: string | null;
  children: ReactNode;
}

export function RecordLink({ type, id, note, children }: RecordLinkProps): ReactNode {
  return (
    <>
      <Link to={recordPath(type, id)}>{children}</Link>
      {note && <div className="quiet small">{note}</div>}
    </>
  );
}

export function CompanyLink({ company }: { company: { id: string; name: string } }): ReactNode {
  return <Link to={recordPath("company", company.id)}>{company.name}</Link>;
}

type Person = Parameters<typeof nameOrAddress>[0] & { id: string };

export function PersonLink({ person }: { person: Person }): ReactNode {
  return <Link to={recordPath("account", person.id)}>{nameOrAddress(person)}</Link>;
}

interface CountOfProps {
  label: string;
  value: number;
  list: RecordType;
  /** The record that they belong to: `{ company: id }`. */
  scope: Partial<Record<RecordType, string>>;
}

/** A count that links to what it counts. */
export function CountOf({ label, value, list, scope }: CountOfProps): ReactNode {
  return <Stat label={label} value={value} to={withQuery(listPath(list), scope)} />;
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

export function ActionLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <ButtonLink to={to} variant="secondary" small>
      {children}
    </ButtonLink>
  );
}
