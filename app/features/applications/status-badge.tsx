import type { ReactNode } from "react";
import type { AgeBand } from "~/features/accounts/account";
import { Badge } from "~/ui/content/badge";
import { ageWarnings, type Status, statusLabels, statusTones } from "./application";
import { sinceOffer, type Offer, type StatusLabel } from "./status-label";

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge tone={statusTones[status]}>{statusLabels[status]}</Badge>;
}

/** Selects what `OfferBadge` needs. */
export const offerFields = { offerAnswer: true, placement: { select: { state: true } } } as const;

export function OfferBadge(offer: Offer): ReactNode {
  const standing = sinceOffer(offer);
  return standing && <StatusBadges labels={[standing]} />;
}

export function StatusBadges({ labels }: { labels: StatusLabel[] }): ReactNode {
  return labels.map(({ label, tone }) => (
    <Badge key={label} tone={tone}>
      {label}
    </Badge>
  ));
}

export function AgeBadge({ ageBand }: { ageBand: AgeBand }): ReactNode {
  const warning = ageWarnings[ageBand];
  return warning && <Badge tone="warning">{warning.label}</Badge>;
}
