import { useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { Link, type LinkProps } from "./link";

interface NavLinkProps extends LinkProps {
  /** Current only on this very path, and not on those below it. */
  end?: boolean;
}

export function NavLink({ end, ...link }: NavLinkProps): ReactNode {
  const { pathname } = useLocation();
  const isCurrent = pathname === link.to || (!end && pathname.startsWith(`${link.to}/`));
  return <Link aria-current={isCurrent ? "page" : undefined} {...link} />;
}
