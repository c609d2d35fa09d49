import type { ReactNode } from "react";
import { formatDate } from "~/lib/dates";
import { formatPhone } from "~/lib/text/phone";
import type { Serialized } from "~/lib/serialized";
import { Facts } from "~/ui/content/facts";
import { Logo } from "~/ui/pictures/logo";
import { MailLink } from "~/ui/links/mail-link";
import { Paragraphs } from "~/ui/content/paragraphs";
import { Picture } from "~/ui/pictures/picture";
import { WebsiteLink } from "~/ui/links/website-link";
import { PersonLink } from "./record-parts";
import type { CompanyDetail } from "~/features/companies/console/find-company.server";

/** All that the public would see, since a company that is waiting has no page to look at yet. */
export function CompanyProfileCard({ company }: { company: Serialized<CompanyDetail> }): ReactNode {
  const { email, phone, website, address, town, postcode, description, logo, hero } = company;
  const owner = company.members[0]?.account;
  return (
    <section className="card stack">
      <h2>Profile</h2>
      <Facts
        items={[
          { label: "Owner", value: owner ? <PersonLink person={owner} /> : "Unclaimed" },
          { label: "Owner's email", value: owner && <MailLink address={owner.email} /> },
          { label: "Added", value: formatDate(company.createdAt) },
          { label: "Sector", value: company.sector },
          { label: "Tagline", value: company.tagline },
          { label: "Website", value: website && <WebsiteLink address={website} /> },
          { label: "Company email", value: email && <MailLink address={email} /> },
          { label: "Phone", value: phone && formatPhone(phone) },
          { label: "Address", value: [address, town, postcode].filter(Boolean).join(", ") },
          { label: "Team size", value: company.teamSize },
          { label: "Founded", value: company.founded },
          { label: "Skills", value: company.skills.join(", ") },
          { label: "Logo", value: logo && <Logo name={company.name} image={logo} /> },
        ]}
      />
      {description && <Paragraphs text={description} />}
      {hero && <Picture image={hero} alt="Cover image" sizes="(min-width: 60rem) 30rem, 100vw" />}
    </section>
  );
}
