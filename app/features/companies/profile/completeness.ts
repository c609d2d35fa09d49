import type { PageDetails } from "./fill-page.server";
import type { Profile } from "./find-profile.server";

export type ProfileContent = Omit<PageDetails, "tagline"> & Pick<Profile, "logoId" | "heroId">;

export interface ChecklistItem {
  /** The profile form's field. */
  field: string;
  label: string;
  done: boolean;
}

export const itemsNeededForListing = 7;

/** The database's `is_listed` column counts the same items, and a test holds the two together. */
export function checklist(company: ProfileContent): ChecklistItem[] {
  // Postgres counts code points.
  const descriptionLength = Array.from(company.description ?? "").length;
  const items: [field: string, label: string, value: unknown][] = [
    ["sector", "Sector", company.sector],
    ["description", "Description of over 40 characters", descriptionLength > 40],
    ["skills", "At least one skill", company.skills.length > 0],
    ["teamSize", "Team size", company.teamSize],
    ["founded", "Year founded", (company.founded ?? 0) > 0],
    ["logo", "Logo", company.logoId],
    ["hero", "Cover image", company.heroId],
    ["email", "Email address", company.email],
    ["phone", "Phone number", company.phone],
    ["website", "Website", company.website],
    ["address", "Address", company.address],
    ["town", "Town", company.town],
    ["postcode", "Postcode", company.postcode],
  ];
  return items.map(([field, label, value]) => ({ field, label, done: Boolean(value) }));
}

/** How many more items would put the company in the lists. */
export function itemsStillNeeded(items: ChecklistItem[]): number {
  return Math.max(0, itemsNeededForListing - items.filter(({ done }) => done).length);
}
