import type { Organization, WithContext } from "schema-dts";
import { href } from "~/lib/href";
import { imageUrl } from "~/lib/image";
import { absoluteUrl } from "~/platform/settings.server";
import type { CompanyProfile } from "./get-company-page.server";

/** Structured data for search engines. It holds nothing that the page does not show. */
export function organization(company: CompanyProfile): WithContext<Organization> {
  return {
    "@context": "https://schema.org",
    "@type": "Organization",
    name: company.name,
    url: company.website ?? absoluteUrl(href("/company/:slug", company.slug)),
    mainEntityOfPage: absoluteUrl(href("/company/:slug", company.slug)),
    slogan: company.tagline ?? undefined,
    description: company.description ?? undefined,
    logo: company.logo ? absoluteUrl(imageUrl(company.logo, 400)) : undefined,
    image: company.hero ? absoluteUrl(imageUrl(company.hero, 1200)) : undefined,
    telephone: company.phone ?? undefined,
    foundingDate: company.founded ? String(company.founded) : undefined,
    address: {
      "@type": "PostalAddress",
      streetAddress: company.address ?? undefined,
      addressLocality: company.town ?? undefined,
      postalCode: company.postcode ?? undefined,
      addressCountry: "GB",
    },
  };
}
