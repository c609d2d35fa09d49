import { useMatches } from "@remix-run/react";
import { useContext, type ReactNode } from "react";
import { UNSAFE_RouteContext as RouteContext } from "react-router-dom";
import type { Href } from "~/lib/href";
import { Link } from "../links/link";
import { Icon } from "../pictures/icon";
import { describePage } from "./page";

interface BackLinkProps {
  to: Href;
  label: string;
}

interface PageHeaderProps {
  /** By default, the title in the route's `handle`. */
  title?: ReactNode;
  intro?: ReactNode;
  back?: BackLinkProps;
  /** The page's actions. */
  children?: ReactNode;
}

export function BackLink({ to, label }: BackLinkProps): ReactNode {
  return (
    <Link className="back-link" to={to}>
      <Icon name="arrow-left" />
      {label}
    </Link>
  );
}

/** The title of the route that is being drawn, even while a dialog is open over it. */
export function usePageTitle(): string {
  const depth = useContext(RouteContext).matches.length;
  return describePage(useMatches().slice(0, depth))?.title ?? "";
}

export function PageHeader({ title, intro, back, children }: PageHeaderProps): ReactNode {
  const pageTitle = usePageTitle();
  return (
    <header className="page-header spread">
      <div>
        {back && <BackLink {...back} />}
        <h1>{title ?? pageTitle}</h1>
        {intro && <p className="lead">{intro}</p>}
      </div>
      {children && <div className="cluster">{children}</div>}
    </header>
  );
}
