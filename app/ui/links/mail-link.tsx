import type { ReactNode } from "react";

export function MailLink({ address }: { address: string }): ReactNode {
  return <a href={`mailto:${address}`}>{address}</a>;
}
