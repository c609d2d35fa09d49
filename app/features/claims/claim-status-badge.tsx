import type { ReactNode } from "react";
import { Badge, type Tone } from "~/ui/content/badge";
import { type ClaimStatus, claimStatusLabels } from "./claim";

const tones: Record<ClaimStatus, Tone> = {
  pending: "warning",
  approved: "success",
  rejected: "danger",
  withdrawn: "neutral",
};

export function ClaimStatusBadge({ status }: { status: ClaimStatus }): ReactNode {
  return <Badge tone={tones[status]}>{claimStatusLabels[status]}</Badge>;
}
