import type { ReactNode } from "react";
import type { Serialized } from "~/lib/serialized";
import { Link } from "~/ui/links/link";
import { PersonLink } from "./record-parts";
import type { Entry } from "~/features/activity-log/activity-list.server";

/** "Jo Tremlett approved Anvil Works", with each name a link. */
export function Sentence({ entry }: { entry: Serialized<Entry> }): ReactNode {
  const { actor, who, before, subject, after } = entry;
  return (
    <span>
      {actor ? <PersonLink person={actor} /> : who} {before}
      {subject?.path ? <Link to={subject.path}>{subject.name}</Link> : subject?.name}
      {after}
    </span>
  );
}
