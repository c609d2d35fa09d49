import type { AgeBand } from "~/features/accounts/account";
import { canBeOwned } from "~/features/companies/company";
import type { ClaimStatus, CompanyOrigin } from "~/generated/prisma/enums";

export type { ClaimStatus };

export const messageLimit = 1000;
export const reasonLimit = 1000;
export const confirmationDays = 7;

export const claimStatusLabels: Record<ClaimStatus, string> = {
  pending: "Pending review",
  approved: "Approved",
  rejected: "Rejected",
  withdrawn: "Withdrawn",
};

export type ClaimObstacle = "unclaimable" | "claimed" | "has-company" | "age-unknown" | "too-young";

export const claimObstacleMessages: Record<ClaimObstacle, string> = {
  unclaimable: "This page does not belong to one company, so it cannot be claimed.",
  claimed: "This company is already claimed.",
  "has-company": "An account can belong to only one company, and this one has a company already.",
  "age-unknown": "We need a name and an age group on this account first.",
  "too-young": "Only somebody who is 18 or over can claim a company.",
};

/** Why this person cannot have this company. It is asked on claiming, and again on approving. */
export function obstacleToClaiming(
  person: { ageBand: AgeBand | null; membership: object | null },
  company: { claimed: boolean; origin?: CompanyOrigin },
): ClaimObstacle | null {
  if (company.origin && !canBeOwned({ origin: company.origin })) return "unclaimable";
  if (company.claimed) return "claimed";
  if (person.membership) return "has-company";
  if (!person.ageBand) return "age-unknown";
  return person.ageBand === "adult" ? null : "too-young";
}

/** Whether the address is at the website's domain, or one below it. It is evidence, not proof. */
function matchesWebsite(email: string, website: string): boolean {
  if (!URL.canParse(website)) return false;
  const site = new URL(website).hostname.replace(/^www\./, "");
  const domain = email.slice(email.lastIndexOf("@") + 1).toLowerCase();
  return domain === site || domain.endsWith(`.${site}`);
}

export type EmailMatch = "held" | "website" | "different" | "no-website";

/** How a confirmed work address compares with what is known of the company. */
export function compareEmail(
  email: string,
  company: { email: string | null; website: string | null },
): EmailMatch {
  if (email.toLowerCase() === company.email?.toLowerCase()) return "held";
  if (!company.website) return "no-website";
  return matchesWebsite(email, company.website) ? "website" : "different";
}
