import type { ReactNode } from "react";
import { isChild, type AgeBand } from "~/features/accounts/account";
import { ageLabels } from "~/features/accounts/console/account-status";
import { Badge } from "~/ui/content/badge";
import { type Status, statusLabels, statusTones } from "./application";
import { sinceOffer, type Offer } from "./status-label";

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge tone={statusTones[status]}>{statusLabels[status]}</Badge>;
}

export function OfferBadge(offer: Offer): ReactNode {
  const standing = sinceOffer(offer);
  return standing && <Badge tone={standing.tone}>{standing.label}</Badge>;
}

export function AgeBadge({ ageBand }: { ageBand: AgeBand }): ReactNode {
  return isChild({ ageBand }) && <Badge tone="warning">{ageLabels[ageBand]}</Badge>;
}
