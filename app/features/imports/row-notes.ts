import type { ProfileContent } from "~/features/companies/profile/completeness";
import type { Filling, OpenPage, PageDetails } from "~/features/companies/profile/fill-page.server";
import { companyHeadings } from "./company-columns";
import type { KnownCompany } from "./known-companies.server";

export function whyKnown({ name, state }: KnownCompany): string {
  // A company that asked to be removed must not come back with next year's list.
  if (state === "deleted") return `${name} was deleted from the site.`;
  return state === "pending"
    ? `${name} is on the site already, waiting for approval. If you reject it, import this row again.`
    : `${name} is on the site already.`;
}

export function whyFilled({ name }: KnownCompany, page: OpenPage, gains: Filling["gains"]): string {
  const gained = Object.entries(gains).flatMap(([field, value]) =>
    value ? companyHeadings[field as keyof PageDetails][0].toLowerCase() : [],
  );
  return [
    page.origin === "source"
      ? `A source of jobs made a page for ${name}. It becomes this member's, with its jobs.`
      : `${name} is on the site already.`,
    gained.length > 0 && `It gains: ${gained.join(", ")}.`,
    page.postcode &&
      gains.postcode &&
      `Its postcode was ${page.postcode}. If that is another company, leave this row out and add it by hand.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The values as they would be saved, so that a misreading can be seen. */
export function describe(company: ProfileContent): string {
  const { sector, address, town, postcode, phone, email, website, teamSize, founded } = company;
  const since = founded && `founded ${founded}`;
  return [sector, address, town, postcode, phone, email, website, teamSize, since]
    .filter(Boolean)
    .join(" · ");
}
