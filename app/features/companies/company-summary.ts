import { imageFields } from "~/features/files/image-fields";
import type { Prisma } from "~/generated/prisma/client";

export const companySummaryFields = {
  slug: true,
  name: true,
  sector: true,
  description: true,
  teamSize: true,
  town: true,
  phone: true,
  website: true,
  logo: imageFields,
  hero: imageFields,
} as const;

/** What a list shows of a company. */
export type CompanySummary = Prisma.CompanyGetPayload<{ select: typeof companySummaryFields }>;

/** Selects what a company says about itself in public. */
export const publicDetailFields = {
  sector: true,
  tagline: true,
  description: true,
  skills: true,
  teamSize: true,
  founded: true,
  phone: true,
  website: true,
  address: true,
  town: true,
  postcode: true,
} as const;
