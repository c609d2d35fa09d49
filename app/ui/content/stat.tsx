import type { ReactNode } from "react";
import type { Href } from "~/lib/href";
import { Link } from "../links/link";

interface StatProps {
  label: string;
  value: number | string;
  /** The list of what was counted. */
  to?: Href;
}

/** One headline figure. Put several in a `.stats`. */
export function Stat({ label, value, to }: StatProps): ReactNode {
  const content = (
    <>
      <b>{value.toLocaleString("en-GB")}</b> <span>{label}</span>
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
