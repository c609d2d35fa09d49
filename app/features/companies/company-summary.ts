import { imageFields } from "~/features/files/image-fields";
import type { ImageRef } from "~/lib/image";

/** What a list shows of a company. */
export interface CompanySummary {
  slug: string;
  name: string;
  sector: string | null;
  description: string | null;
  teamSize: string | null;
  town: string | null;
  phone: string | null;
  website: string | null;
  logo: ImageRef | null;
  hero: ImageRef | null;
}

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
