import type { ReactNode } from "react";
import { Icon } from "~/ui/pictures/icon";

export function CompanyMeta({
  town,
  teamSize,
}: {
  town: string | null;
  teamSize: string | null;
}): ReactNode {
  return (
    <p className="meta">
      {town && (
        <span>
          <Icon name="pin" />
          {town}
        </span>
      )}
      <span>
        <Icon name="people" />
        {teamSize ?? "Team size TBC"}
      </span>
    </p>
  );
}
