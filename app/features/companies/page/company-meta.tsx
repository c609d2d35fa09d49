import type { ReactNode } from "react";
import { MetaItem } from "~/ui/content/meta-item";
import type { CompanySummary } from "../company-summary";

export function CompanyMeta({
  town,
  teamSize,
}: Pick<CompanySummary, "town" | "teamSize">): ReactNode {
  return (
    <ul className="meta">
      <MetaItem icon="pin">{town}</MetaItem>
      <MetaItem icon="people">{teamSize ?? "Team size TBC"}</MetaItem>
    </ul>
  );
}
