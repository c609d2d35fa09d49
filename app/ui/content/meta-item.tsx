import type { ReactNode } from "react";
import { Icon, type IconName } from "../pictures/icon";

/** One short fact in a `ul.meta`. With nothing to say, it is left out. */
export function MetaItem({ icon, children }: { icon: IconName; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <li>
      <Icon name={icon} />
      {children}
    </li>
  );
}
