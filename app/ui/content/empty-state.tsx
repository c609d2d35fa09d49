import type { ReactNode } from "react";
import { Icon, type IconName } from "../pictures/icon";

interface EmptyStateProps {
  title: string;
  icon?: IconName;
  /** What to do next. */
  children?: ReactNode;
}

export function EmptyState({ title, icon = "compass", children }: EmptyStateProps): ReactNode {
  return (
    <div className="empty-state">
      <span className="icon-tile">
        <Icon name={icon} />
      </span>
      <h2>{title}</h2>
      {children}
    </div>
  );
}
