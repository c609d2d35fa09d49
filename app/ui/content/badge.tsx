import type { PropsWithChildren, ReactNode } from "react";

export type Tone = "neutral" | "info" | "success" | "warning" | "danger";

export function Badge({
  tone = "neutral",
  children,
}: PropsWithChildren<{ tone?: Tone }>): ReactNode {
  return <span className={`badge tone-${tone}`}>{children}</span>;
}
