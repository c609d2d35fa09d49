import type { OfferAnswer, PlacementState } from "~/generated/prisma/enums";
import type { Tone } from "~/ui/content/badge";
import { statusLabels, statusTones, type Status } from "./application";
import { stages } from "./placements/placement";

export interface StatusLabel {
  label: string;
  tone: Tone;
}

export interface Offer {
  offerAnswer: OfferAnswer | null;
  placement?: { state: PlacementState } | null;
}

/** What has happened since the offer. */
export function sinceOffer({ offerAnswer, placement }: Offer): StatusLabel | null {
  if (offerAnswer === "declined") return { label: "Offer declined", tone: "neutral" };
  if (placement && placement.state !== "offered") return stages[placement.state];
  return offerAnswer && { label: "Offer accepted", tone: "success" };
}

/** Where an application has got to, and then how its offer ended if that says more. */
export function statusLabelsOf(
  application: Offer & { status: Status },
  isWorkExperience: boolean,
  labels = statusLabels,
): [StatusLabel, ...StatusLabel[]] {
  const { status } = application;
  const own = { label: labels[status], tone: statusTones[status] };
  const since = sinceOffer(application);
  if (isWorkExperience && (status === "offered" || status === "hired"))
    return [since ?? stages.offered];
  if (status === "offered") return [since ?? own];
  return since && status !== "hired" ? [own, since] : [own];
}

/** For a spreadsheet: the placement's state, or nothing if no place was offered. */
export function placementLabel(
  application: Offer & { status: Status },
  isWorkExperience: boolean,
): string | null {
  const { status, placement } = application;
  if (!isWorkExperience) return null;
  if (status === "offered" || status === "hired")
    return stages[placement?.state ?? "offered"].label;
  return placement ? stages[placement.state].label : null;
}
