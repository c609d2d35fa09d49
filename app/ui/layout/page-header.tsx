import type { ReactNode } from "react";
import type { Href } from "~/lib/href";
import { Link } from "../links/link";
import { Icon } from "../pictures/icon";

interface BackLinkProps {
  to: Href;
  label: string;
}

interface PageHeaderProps {
  title: ReactNode;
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

export function PageHeader({ title, intro, back, children }: PageHeaderProps): ReactNode {
  return (
    <header className="page-header spread">
      <div>
        {back && <BackLink {...back} />}
        <h1>{title}</h1>
        {intro && <p className="lead">{intro}</p>}
      </div>
      {children && <div className="cluster">{children}</div>}
    </header>
  );
}
