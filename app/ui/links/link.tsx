import { Link as RouterLink, useLocation } from "@remix-run/react";
import type { ComponentPropsWithoutRef, ReactNode } from "react";
import type { Href } from "~/lib/href";
import { isHydratedPath } from "~/lib/page-kinds";
import { Icon, type IconName } from "../pictures/icon";
import { buttonClass, type ButtonLook } from "./button";

export interface LinkProps extends Omit<ComponentPropsWithoutRef<"a">, "href"> {
  to: Href;
}

const filePath = /^[^?#]*\.\w+(?:[?#]|$)/;

/** A plain link, unless React runs at both ends. Mark a link to a file with `download`. */
export function Link(props: LinkProps): ReactNode {
  const { to, children, ...rest } = props;
  const { pathname } = useLocation();
  const isFile = rest.download !== undefined || filePath.test(to);
  if (isHydratedPath(pathname) && isHydratedPath(to) && !isFile) return <RouterLink {...props} />;
  return (
    <a href={to} {...rest}>
      {children}
    </a>
  );
}

export function ButtonLink(props: LinkProps & ButtonLook & { icon?: IconName }): ReactNode {
  const { variant, small, className, icon, children, ...rest } = props;
  return (
    <Link className={buttonClass({ variant, small, className })} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}

export function ExportLink({ to }: { to: Href }): ReactNode {
  return (
    <ButtonLink to={to} variant="secondary" icon="download">
      Export CSV
    </ButtonLink>
  );
}
