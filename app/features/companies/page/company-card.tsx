import type { ReactNode } from "react";
import { href, type Href } from "~/lib/href";
import { excerptOf } from "~/lib/text/text-blocks";
import { classNames } from "~/ui/class-names";
import { ButtonLink } from "~/ui/links/link";
import { PhoneLink } from "~/ui/links/phone-link";
import { WebsiteLink } from "~/ui/links/website-link";
import { Icon } from "~/ui/pictures/icon";
import { Logo } from "~/ui/pictures/logo";
import { SectorBadge } from "~/ui/pictures/sector";
import type { CompanySummary } from "../company-summary";

interface CompanyCardProps {
  company: CompanySummary & { distance?: string };
  /** Where a click on the card itself goes. */
  to: Href;
  selected: boolean;
}

export function CompanyCard({ company, to, selected }: CompanyCardProps): ReactNode {
  const { slug, name, sector, description, teamSize, town, phone, website } = company;
  return (
    <article className={classNames("card company-card", selected && "is-selected")}>
      <header>
        <Logo name={name} sector={sector} image={company.logo} />
        <div>
          <h3>
            <a className="card-link" href={to} aria-current={selected || undefined}>
              {name}
            </a>
          </h3>
          <SectorBadge sector={sector} />
        </div>
      </header>
      {description && <p className="quiet">{excerptOf(description, 140)}</p>}
      <ul className="meta">
        <li>
          <Icon name="people" />
          {teamSize ?? "Team size TBC"}
        </li>
        {(town ?? company.distance) && (
          <li>
            <Icon name="pin" />
            {[town, company.distance].filter(Boolean).join(" · ")}
          </li>
        )}
        {phone && (
          <li>
            <Icon name="phone" />
            <PhoneLink phone={phone} />
          </li>
        )}
        {website && (
          <li>
            <Icon name="globe" />
            <WebsiteLink address={website} hostOnly />
          </li>
        )}
      </ul>
      <ButtonLink to={href("/company/:slug", slug)} variant="secondary">
        View Profile<span className="visually-hidden"> of {name}</span>
      </ButtonLink>
    </article>
  );
}
