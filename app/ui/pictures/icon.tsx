import type { ReactNode } from "react";
import { iconPaths } from "./icon-paths";

export type IconName = keyof typeof iconPaths;

/** Decoration only: the words beside it carry the meaning. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={iconPaths[name]} />
    </svg>
  );
}
