import type { ReactNode } from "react";

interface WebsiteLinkProps {
  address: string;
  /** For a card, which has no room for a path. */
  hostOnly?: boolean;
}

/** A link to somebody's own site, written as a person would say it. */
export function WebsiteLink({ address, hostOnly }: WebsiteLinkProps): ReactNode {
  const spoken = address.replace(/^https?:\/\/(www\.)?|\/$/g, "");
  return (
    <a href={address} rel="nofollow noopener">
      {hostOnly ? spoken.replace(/[/?#].*/, "") : spoken}
    </a>
  );
}
