import type { ReactNode } from "react";
import { formatPhone } from "~/lib/phone";
import { truncate } from "~/lib/text";
import { classNames } from "~/ui/class-names";
import { Icon } from "~/ui/icon";
import { ButtonLink } from "~/ui/link";
import { Logo } from "~/ui/logo";
import { SectorBadge } from "~/ui/sector";
import type { CompanySummary } from "./company-summary";

interface CompanyCardProps {
  company: CompanySummary;
  /** Where a click on the card itself goes. By default, to the company's page. */
  to?: string;
  selected?: boolean;
}

export function CompanyCard({ company, to, selected }: CompanyCardProps): ReactNode {
  const { slug, name, sector, description, teamSize, town, phone, website } = company;
  const profile = `/company/${slug}`;
  return (
    <article className={classNames("card company-card", selected && "is-selected")}>
      <header>
        <Logo name={name} sector={sector} image={company.logo} />
        <div>
          <h3>
            <a className="card-link" href={to ?? profile} aria-current={selected || undefined}>
              {name}
            </a>
          </h3>
          <SectorBadge sector={sector} />
        </div>
      </header>
      {description && <p className="quiet">{truncate(description, 140)}</p>}
      <ul className="meta">
        <li>
          <Icon name="people" />
          {teamSize ?? "Team size TBC"}
        </li>
        {town && (
          <li>
            <Icon name="pin" />
            {town}
          </li>
        )}
        {phone && (
          <li>
            <Icon name="phone" />
            <a href={`tel:${phone}`}>{formatPhone(phone)}</a>
          </li>
        )}
        {website && (
          <li>
            <Icon name="globe" />
            <a href={website} rel="nofollow ugc">
              {website.replace(/^https?:\/\/(www\.)?|[/?#].*/g, "")}
            </a>
          </li>
        )}
      </ul>
      <ButtonLink to={profile} variant="secondary">
        View Profile<span className="visually-hidden"> of {name}</span>
      </ButtonLink>
    </article>
  );
}
