import type { ReactNode } from "react";
import { Icon } from "~/ui/pictures/icon";

export function PosterLink({ jobId }: { jobId: string }): ReactNode {
  return (
    <a className="back-link small" href={`/job/${jobId}/poster`} rel="nofollow">
      <Icon name="print" />
      Print a poster
    </a>
  );
}
