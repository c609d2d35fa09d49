import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { Icon } from "~/ui/pictures/icon";

export function PosterLink({ jobId }: { jobId: string }): ReactNode {
  return (
    <a className="back-link small" href={href("/job/:id/poster", jobId)} rel="nofollow">
      <Icon name="print" />
      Print a poster
    </a>
  );
}
