import type { ReactNode } from "react";
import { href, type Href } from "~/lib/href";
import { excerptOf } from "~/lib/text/text-blocks";
import { classNames } from "~/ui/class-names";
import { MetaItem } from "~/ui/content/meta-item";
import { ButtonLink } from "~/ui/links/link";
import { PhoneLink } from "~/ui/links/phone-link";
import { WebsiteLink } from "~/ui/links/website-link";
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
        <MetaItem icon="people">{teamSize ?? "Team size TBC"}</MetaItem>
        <MetaItem icon="pin">{[town, company.distance].filter(Boolean).join(" · ")}</MetaItem>
        <MetaItem icon="phone">{phone && <PhoneLink phone={phone} />}</MetaItem>
        <MetaItem icon="globe">{website && <WebsiteLink address={website} hostOnly />}</MetaItem>
      </ul>
      <ButtonLink to={href("/company/:slug", slug)} variant="secondary">
        View Profile<span className="visually-hidden"> of {name}</span>
      </ButtonLink>
    </article>
  );
}
