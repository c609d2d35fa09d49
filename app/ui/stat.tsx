import type { ReactNode } from "react";
import { Icon, type IconName } from "./icon";
import { Link } from "./link";

interface StatProps {
  label: string;
  value: number | string;
  /** The list of what was counted. */
  to?: string;
  icon?: IconName;
  hint?: string;
}

/** One headline figure. Put several in a `.stats`. */
export function Stat({ label, value, to, icon, hint }: StatProps): ReactNode {
  const content = (
    <>
      {icon && <Icon name={icon} />}
      <b>{value.toLocaleString("en-GB")}</b> <span>{label}</span>
      {hint && <small>{hint}</small>}
    </>
  );
  return to ? (
    <Link className="card stat" to={to}>
      {content}
    </Link>
  ) : (
    <div className="card stat">{content}</div>
  );
}
