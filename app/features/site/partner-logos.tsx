import type { ReactNode } from "react";
import { Picture } from "~/ui/pictures/picture";
import type { Partner } from "./site-state.server";

export function PartnerLogos({ partners }: { partners: Partner[] }): ReactNode {
  if (partners.length === 0) return null;
  return (
    <section className="stack">
      <h2>Our partners</h2>
      <ul className="cluster partners">
        {partners.map(({ id, name, website, logo }) => {
          const picture = <Picture image={logo} alt={name} sizes="160px" />;
          return (
            <li key={id}>
              {website ? (
                <a href={website} rel="noopener">
                  {picture}
                </a>
              ) : (
                picture
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
