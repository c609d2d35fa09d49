import type { AddedSector } from "./added-sector";
import type { FormReply } from "./forms/form-reply";
import type { Notice } from "./notice";

export const themes = ["light", "dark", "system"] as const;
export type Theme = (typeof themes)[number];

export interface Consent {
  analytics: boolean;
  marketing: boolean;
}

/** The signed-in person, as far as the page's frame needs to know them. */
export interface Viewer {
  name: string;
  email: string;
  accountType: "personal" | "business";
  ageBand: "school" | "young" | "adult" | null;
  isAdmin: boolean;
  isStaff: boolean;
  companySlug: string | null;
}

export interface RootData {
  origin: string;
  year: number;
  demo: boolean;
  /** Whether pictures can go straight from the browser to UploadThing. */
  directUploads: boolean;
  theme: Theme;
  /** Null until the visitor has answered the current cookie banner. */
  consent: Consent | null;
  notice: Notice | null;
  viewer: Viewer | null;
  /** The operator's notice, at the top of every page. */
  banner: string | null;
  addedSectors: AddedSector[];
  operator: {
    name: string;
    contactEmail: string;
    safeguardingEmail: string;
    credit: string | null;
  };
  /** Only for somebody signed in, so that a visitor's page holds no per-request value. */
  submissionId: string | null;
  heldForm: FormReply | null;
}
