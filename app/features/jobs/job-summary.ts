import type { AgeBand } from "~/features/accounts/account";
import type { ImageRef } from "~/lib/image";

/** What a job's card shows. */
export interface JobSummary {
  id: string;
  title: string;
  location: string;
  jobType: string;
  salary: string | null;
  /** The start of the description, on one line. */
  excerpt: string;
  requiredSkills: string[];
  /** "YYYY-MM-DD". */
  deadline: string | null;
  /** An ISO time. */
  publishedAt: string | null;
  youngestAgeBand: AgeBand;
  needsExperience: boolean;
  needsLicence: boolean;
  /** For work experience. The days are "YYYY-MM-DD". */
  startsOn: string | null;
  endsOn: string | null;
  places: number | null;
  appliesElsewhere: boolean;
  /** From the place that was searched near. */
  miles: number | null;
  company: { name: string; slug: string; sector: string | null; logo: ImageRef | null };
}
