import type { ReactNode } from "react";
import { ageLimitLabels } from "~/features/accounts/account";
import { href } from "~/lib/href";
import { Facts } from "~/ui/content/facts";
import { ButtonLink } from "~/ui/links/link";
import { useViewer } from "~/ui/root-data";
import { openToLabels, youngestFor, type Openness } from "../open-to";

interface OpenToCardProps {
  company: Openness & { slug: string; claimed: boolean };
}

export function OpenToCard({ company }: OpenToCardProps): ReactNode {
  const viewer = useViewer();
  // Without an owner, nobody would read the enquiry.
  if (company.openTo.length === 0 || !company.claimed) return null;
  return (
    <section className="card stack">
      <h2>Open to</h2>
      <Facts
        items={company.openTo.map((kind) => ({
          icon: "check",
          label: openToLabels[kind],
          value: ageLimitLabels[youngestFor(kind, company)],
        }))}
      />
      {viewer?.accountType !== "business" && (
        <ButtonLink to={href("/company/:slug/enquire", company.slug)} rel="nofollow">
          Send an enquiry
        </ButtonLink>
      )}
    </section>
  );
}
