import { publicDetailFields } from "~/features/companies/company-summary";
import { listedCompany } from "~/features/companies/visibility.server";
import { withoutMapbox } from "~/features/companies/without-mapbox.server";
import { imageFields } from "~/features/files/image-fields";
import { positionFields } from "~/features/places/position";
import { listSectors } from "~/features/site/sectors.server";
import { UserError } from "~/lib/errors";
import { withQuery } from "~/lib/href";
import { paged, parsePage } from "~/lib/paging";
import { db, type Prisma } from "~/platform/db.server";
import { companyBasics, toApiPage } from "./api-parts.server";
import type { ApiCompany, ApiPage } from "./api-schemas.server";

export const companiesPerPage = 50;

/** Only what a company's public page shows. */
const publicFields = {
  id: true,
  slug: true,
  name: true,
  ...publicDetailFields,
  logo: imageFields,
  openTo: true,
  ...positionFields,
} satisfies Prisma.CompanySelect;

export async function listApiCompanies(parameters: URLSearchParams): Promise<ApiPage<ApiCompany>> {
  const asked = parameters.get("sector")?.trim().toLowerCase();
  const sector = (await listSectors()).find((name) => name.toLowerCase() === asked);
  if (asked && !sector)
    throw new UserError("The parameter sector has a value that is not allowed.");

  const where = { ...listedCompany, sector };
  const page = parsePage(parameters.get("page"));
  const companies = await paged(page, companiesPerPage, db().company.count({ where }), (range) =>
    db().company.findMany({ where, orderBy: { slug: "asc" }, select: publicFields, ...range }),
  );
  const items = (await withoutMapbox(companies.items)).map(toApiCompany);
  return toApiPage({ ...companies, items }, withQuery("/api/v1/companies", { sector }));
}

function toApiCompany(
  company: Prisma.CompanyGetPayload<{ select: typeof publicFields }>,
): ApiCompany {
  const { slug, logo, latitude, longitude, locationSource, ...profile } = company;
  const approximate = locationSource === "approximate";
  const located = latitude !== null && longitude !== null;
  return {
    ...companyBasics(company),
    ...profile,
    position: located ? { latitude, longitude, approximate } : null,
  };
}
