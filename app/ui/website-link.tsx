import type { ReactNode } from "react";

/** A link to somebody's own site, written as a person would say it. */
export function WebsiteLink({ address }: { address: string }): ReactNode {
  return (
    <a href={address} rel="nofollow noopener">
      {address.replace(/^https?:\/\/(www\.)?|\/$/g, "")}
    </a>
  );
}
