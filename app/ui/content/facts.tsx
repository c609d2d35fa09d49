import type { ReactNode } from "react";
import { Icon, type IconName } from "../pictures/icon";

export interface Fact {
  label: string;
  value: ReactNode;
  icon?: IconName;
}

/** Labelled values. A fact with no value is left out. */
export function Facts({ items }: { items: Fact[] }): ReactNode {
  return (
    <dl className="facts">
      {items
        .filter(({ value }) => value === 0 || Boolean(value))
        .map(({ label, value, icon }) => (
          <div key={label}>
            <dt>
              {icon && <Icon name={icon} />}
              {label}
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
