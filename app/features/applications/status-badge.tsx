import type { ReactNode } from "react";
import type { AgeBand } from "~/features/accounts/account";
import { Badge } from "~/ui/content/badge";
import { ageWarnings, type Status, statusLabels, statusTones } from "./application";

interface StatusBadgeProps {
  status: Status;
  labels?: Record<Status, string>;
}

export function StatusBadge({ status, labels = statusLabels }: StatusBadgeProps): ReactNode {
  return <Badge tone={statusTones[status]}>{labels[status]}</Badge>;
}

export function AgeBadge({ ageBand }: { ageBand: AgeBand }): ReactNode {
  const warning = ageWarnings[ageBand];
  return warning && <Badge tone="warning">{warning.label}</Badge>;
}
