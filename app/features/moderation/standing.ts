import type { AgeBand } from "~/features/accounts/account";
import type { ReviewState } from "~/features/companies/company";
import type { JobState } from "~/features/jobs/job";
import type { Tone } from "~/ui/content/badge";

// Where each kind of record stands, in the words that badges and spreadsheets share.

export interface Standing {
  label: string;
  tone: Tone;
}

interface MaybeSuspended {
  suspendedAt: Date | string | null;
}

const suspended: Standing = { label: "Suspended", tone: "danger" };
const draft: Standing = { label: "Draft", tone: "neutral" };
const companyHidden: Standing = { label: "Company not public", tone: "warning" };

export const accountTypeLabels = { personal: "Personal", business: "Business" };

export const ageLabels: Record<AgeBand, string> = {
  school: "School age",
  young: "Under 18",
  adult: "18 or over",
};

/** Side by side in a filter, "Under 18" must not seem to include school age. */
export const ageChoices = { ...ageLabels, young: "Under 18, after Year 11" };

export function inWords(standings: Standing[]): string {
  return standings.map(({ label }) => label).join(", ");
}

export function personStanding(
  person: MaybeSuspended & { isAdmin: boolean; ageBand: AgeBand | null },
): Standing[] {
  const standings: Standing[] = [
    person.suspendedAt ? suspended : { label: "Active", tone: "success" },
  ];
  if (person.isAdmin) standings.push({ label: "Admin", tone: "info" });
  if (person.ageBand && person.ageBand !== "adult") {
    standings.push({ label: ageLabels[person.ageBand], tone: "warning" });
  }
  return standings;
}

export function companyStanding(
  company: MaybeSuspended & { review: ReviewState; isListed: boolean; flag: string | null },
): Standing[] {
  const flags: Standing[] = company.flag ? [{ label: "Flagged", tone: "warning" }] : [];
  if (company.suspendedAt) return [suspended, ...flags];
  if (company.review === "pending") return [{ label: "Waiting for approval", tone: "warning" }];
  if (company.review === "rejected") return [{ label: "Rejected", tone: "danger" }];
  if (company.isListed) return [{ label: "Listed", tone: "success" }, ...flags];
  return [{ label: "Not listed", tone: "neutral" }, ...flags];
}

type Published = MaybeSuspended & { company: { isPublic: boolean } };

/** Give it the state that people see, which allows for the closing date. */
export function jobStanding(job: Published & { state: JobState; filled: boolean }): Standing[] {
  if (job.suspendedAt) return [suspended];
  if (job.state === "draft") return [draft];
  if (job.state === "closed") return [{ label: job.filled ? "Filled" : "Closed", tone: "neutral" }];
  return [job.company.isPublic ? { label: "Open", tone: "success" } : companyHidden];
}

export function storyStanding(
  story: Published & { publishedAt: Date | null },
  now: Date,
): Standing[] {
  if (story.suspendedAt) return [suspended];
  if (!story.publishedAt) return [draft];
  if (story.publishedAt > now) return [{ label: "Scheduled", tone: "info" }];
  return [story.company.isPublic ? { label: "Published", tone: "success" } : companyHidden];
}
