import type { ReactNode } from "react";
import type { AgeBand } from "~/features/accounts/account";
import { OfferAnswer, PlacementState } from "~/generated/prisma/enums";
import { Badge } from "~/ui/content/badge";
import { ageWarnings, type Status, statusLabels, statusTones } from "./application";
import { stages } from "./placements/placement";

interface StatusBadgeProps {
  status: Status;
  labels?: Record<Status, string>;
}

export function StatusBadge({ status, labels = statusLabels }: StatusBadgeProps): ReactNode {
  return <Badge tone={statusTones[status]}>{labels[status]}</Badge>;
}

/** Selects what `OfferBadge` needs. */
export const offerFields = { offerAnswer: true, placement: { select: { state: true } } } as const;

interface OfferBadgeProps {
  offerAnswer: OfferAnswer | null;
  placement?: { state: PlacementState } | null;
}

/** What has happened since the offer. */
export function OfferBadge({ offerAnswer, placement }: OfferBadgeProps): ReactNode {
  if (!offerAnswer) return null;
  if (offerAnswer === "declined") return <Badge>Offer declined</Badge>;
  const { label, tone } = placement
    ? stages[placement.state]
    : { label: "Offer accepted", tone: "success" as const };
  return <Badge tone={tone}>{label}</Badge>;
}

export function AgeBadge({ ageBand }: { ageBand: AgeBand }): ReactNode {
  const warning = ageWarnings[ageBand];
  return warning && <Badge tone="warning">{warning.label}</Badge>;
}
