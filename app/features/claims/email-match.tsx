import type { ReactNode } from "react";
import type { Serialized } from "~/lib/serialized";
import { Badge } from "~/ui/content/badge";
import { Callout } from "~/ui/content/callout";
import { compareEmail, type EmailMatch } from "./claim";
import type { ClaimRow } from "./review-claims.server";

interface MatchProps {
  claim: Serialized<ClaimRow>;
}

const wording: Record<EmailMatch, { good: boolean; badge: string; title: string }> = {
  held: {
    good: true,
    badge: "Matches our record",
    title: "The work email is the one that we hold for the company",
  },
  website: { good: true, badge: "Matches website", title: "The work email matches the website" },
  different: {
    good: false,
    badge: "No domain match",
    title: "The work email does not match the website",
  },
  "no-website": {
    good: false,
    badge: "No website",
    title: "There is no website to compare the work email with",
  },
};

// An address that nobody has confirmed is no evidence, whatever its domain.

export function EmailMatchBadge({ claim }: MatchProps): ReactNode {
  if (!claim.emailConfirmedAt) return <Badge>Not confirmed</Badge>;
  const { good, badge } = wording[compareEmail(claim.email, claim.company)];
  return <Badge tone={good ? "success" : "warning"}>{badge}</Badge>;
}

export function EmailMatchCallout({ claim }: MatchProps): ReactNode {
  if (!claim.emailConfirmedAt) return null;
  const { good, title } = wording[compareEmail(claim.email, claim.company)];
  return (
    <Callout tone={good ? "success" : "warning"} title={title}>
      <p>
        {good
          ? "That is good evidence, but it does not prove that they may speak for the company."
          : "Check another way, such as by ringing the company on a number that you trust."}
      </p>
    </Callout>
  );
}
