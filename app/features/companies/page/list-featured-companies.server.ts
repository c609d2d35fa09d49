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

/** The newest listed companies that have a hero image, made up to the number from those that have none. */
export async function listFeaturedCompanies(limit: number): Promise<FeaturedCompany[]> {
  const list = (heroId: null | { not: null }, take: number): Promise<FeaturedCompany[]> =>
    db().company.findMany({
      where: { ...listedCompany, heroId },
      select: featuredFields,
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      take,
    });
  const pictured = await list({ not: null }, limit);
  return pictured.length < limit
    ? [...pictured, ...(await list(null, limit - pictured.length))]
    : pictured;
}
