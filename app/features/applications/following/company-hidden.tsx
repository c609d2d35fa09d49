import type { ReactNode } from "react";
import { Callout } from "~/ui/content/callout";
import { Link } from "~/ui/links/link";

/** Tops an application while its company is suspended. It gives no reason, as none may be proven. */
export function CompanyHidden({ name }: { name: string }): ReactNode {
  return (
    <Callout tone="warning" title={`${name} is not on the site just now`}>
      <p>
        They cannot see what you sent, or write to you here. If you have arranged to meet them, or
        they get in touch another way, please <Link to="/contact">contact us</Link> first.
      </p>
    </Callout>
  );
}
