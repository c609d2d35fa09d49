import type { ReactNode } from "react";
import { Badge, type Tone } from "./badge";

/** Where a record stands, in the words that badges and spreadsheets share. */
export interface StatusLabel {
  label: string;
  tone: Tone;
}

export interface MaybeSuspended {
  suspendedAt: Date | string | null;
}

export const suspended: StatusLabel = { label: "Suspended", tone: "danger" };

export function statusText(labels: StatusLabel[]): string {
  return labels.map(({ label }) => label).join(", ");
}

export function Badges({ of }: { of: StatusLabel[] }): ReactNode {
  return (
    <span className="cluster">
      {of.map(({ label, tone }) => (
        <Badge key={label} tone={tone}>
          {label}
        </Badge>
      ))}
    </span>
  );
}
