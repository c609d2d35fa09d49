import type { ReactNode } from "react";
import { EmptyState } from "~/ui/content/empty-state";
import { ButtonLink } from "~/ui/links/link";

export function NoRoll(): ReactNode {
  return (
    <EmptyState title="Nobody is on your roll yet" icon="people">
      <p>Talks and visits are recorded for each pupil, so start with your roll.</p>
      <ButtonLink to="/school/pupils/import">Import your roll</ButtonLink>
    </EmptyState>
  );
}
