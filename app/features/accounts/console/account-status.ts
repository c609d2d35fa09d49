import { suspended, type MaybeSuspended, type StatusLabel } from "~/ui/content/status-label";
import { isChild, type AgeBand } from "../account";

export const accountTypeLabels = { personal: "Personal", business: "Business" };

export const ageLabels: Record<AgeBand, string> = {
  school: "School age",
  young: "Under 18",
  adult: "18 or over",
};

/** Side by side in a filter, "Under 18" must not seem to include school age. */
export const ageChoices = { ...ageLabels, young: "Under 18, after Year 11" };

export function accountStatus(
  account: MaybeSuspended & { isAdmin: boolean; ageBand: AgeBand | null },
): StatusLabel[] {
  const labels: StatusLabel[] = [
    account.suspendedAt ? suspended : { label: "Active", tone: "success" },
  ];
  if (account.isAdmin) labels.push({ label: "Admin", tone: "info" });
  if (account.ageBand && isChild(account))
    labels.push({ label: ageLabels[account.ageBand], tone: "warning" });
  return labels;
}
