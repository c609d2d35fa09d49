import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { excerptOf } from "~/lib/text/text-blocks";
import { cardSizes, Cover } from "~/ui/pictures/cover";
import { Logo } from "~/ui/pictures/logo";
import { SectorBadge } from "~/ui/pictures/sector";
import { CompanyMeta } from "./company-meta";
import type { FeaturedCompany } from "./list-featured-companies.server";

export function FeaturedCompanyCard({ company }: { company: FeaturedCompany }): ReactNode {
  const { name, sector } = company;
  return (
    <article className="card card-flush featured-company">
      <Cover image={company.hero} sector={sector} sizes={cardSizes("24rem")} />
      <div className="card-body stack-small">
        <Logo name={name} sector={sector} image={company.logo} />
        <h3>
          <a className="card-link" href={href("/company/:slug", company.slug)}>
            {name}
          </a>
        </h3>
        <p>{excerptOf(company.tagline ?? company.description ?? "", 120)}</p>
        <SectorBadge sector={sector} />
        <CompanyMeta town={company.town} teamSize={company.teamSize} />
      </div>
    </article>
  );
}
