import type { OfferAnswer, PlacementState } from "~/generated/prisma/enums";
import type { StatusLabel } from "~/ui/content/status-label";
import { statusLabels, statusTones, type Status } from "./application";

export const placementStates: Record<PlacementState, StatusLabel> = {
  applied: { label: "Applied", tone: "neutral" },
  ended: { label: "No place", tone: "neutral" },
  offered: { label: "Place offered", tone: "info" },
  arranging: { label: "Not confirmed yet", tone: "warning" },
  confirmed: { label: "Placement confirmed", tone: "success" },
  completed: { label: "Placement completed", tone: "success" },
  cancelled: { label: "Placement cancelled", tone: "neutral" },
};

/** Selects what a list needs to say what an application is about, and where it stands. */
export const summaryFields = {
  id: true,
  status: true,
  offerAnswer: true,
  placement: { select: { state: true } },
  appliedAt: true,
  enquiryKind: true,
  job: { select: { title: true } },
} as const;

export interface Offer {
  offerAnswer: OfferAnswer | null;
  /** Every application for work experience has one. */
  placement: { state: PlacementState } | null;
}

/** The placement's state, or nothing if no place is on offer or was taken. */
export function placementLabel({ placement }: Offer): StatusLabel | null {
  if (!placement || placement.state === "applied" || placement.state === "ended") return null;
  return placementStates[placement.state];
}

/** What has happened since the offer. */
export function sinceOffer(offer: Offer): StatusLabel | null {
  const { offerAnswer, placement } = offer;
  if (offerAnswer === "declined") return { label: "Offer declined", tone: "neutral" };
  if (placement && placement.state !== "offered") return placementLabel(offer);
  return offerAnswer && { label: "Offer accepted", tone: "success" };
}

/** Where an application has got to, and then how its offer ended if that says more. */
export function statusLabelsOf(
  application: Offer & { status: Status },
  labels = statusLabels,
): [StatusLabel, ...StatusLabel[]] {
  const { status, placement } = application;
  const own = { label: labels[status], tone: statusTones[status] };
  const since = sinceOffer(application);
  if (placement && (status === "offered" || status === "hired"))
    return [since ?? placementStates.offered];
  if (status === "offered") return [since ?? own];
  return since && status !== "hired" ? [own, since] : [own];
}
