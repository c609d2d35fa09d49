import { imageFields } from "~/features/files/image-fields";
import { db, type Prisma } from "~/platform/db.server";
import { listedCompany } from "../visibility.server";

const featuredFields = {
  slug: true,
  name: true,
  tagline: true,
  description: true,
  sector: true,
  town: true,
  teamSize: true,
  logo: imageFields,
  hero: imageFields,
} satisfies Prisma.CompanySelect;

export type FeaturedCompany = Prisma.CompanyGetPayload<{ select: typeof featuredFields }>;

/** The newest listed companies that have a hero image. */
export function listFeaturedCompanies(limit: number): Promise<FeaturedCompany[]> {
  return db().company.findMany({
    where: { ...listedCompany, heroId: { not: null } },
    select: featuredFields,
    orderBy: [{ createdAt: "desc" }, { id: "asc" }],
    take: limit,
  });
}
