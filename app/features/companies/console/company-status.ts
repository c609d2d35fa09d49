import { suspended, type MaybeSuspended, type StatusLabel } from "~/ui/content/status-label";
import type { ReviewState } from "../company";

export function companyStatus(
  company: MaybeSuspended & { review: ReviewState; isListed: boolean; flag: string | null },
): StatusLabel[] {
  const flags: StatusLabel[] = company.flag ? [{ label: "Flagged", tone: "warning" }] : [];
  if (company.suspendedAt) return [suspended, ...flags];
  if (company.review === "pending") return [{ label: "Waiting for approval", tone: "warning" }];
  if (company.review === "rejected") return [{ label: "Rejected", tone: "danger" }];
  if (company.isListed) return [{ label: "Listed", tone: "success" }, ...flags];
  return [{ label: "Not listed", tone: "neutral" }, ...flags];
}

export type Published = MaybeSuspended & { company: { isPublic: boolean } };

/** Something's own status, unless an admin or its company's state hides it. "success" means public. */
export function publishedStatus(
  { suspendedAt, company }: Published,
  own: StatusLabel,
): StatusLabel[] {
  if (suspendedAt) return [suspended];
  return [
    own.tone === "success" && !company.isPublic
      ? { label: "Company not public", tone: "warning" }
      : own,
  ];
}
