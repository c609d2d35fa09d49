import { suspended, type MaybeSuspended, type Standing } from "~/ui/content/standing";
import { isChild, type AgeBand } from "../account";

export const accountTypeLabels = { personal: "Personal", business: "Business" };

export const ageLabels: Record<AgeBand, string> = {
  school: "School age",
  young: "Under 18",
  adult: "18 or over",
};

/** Side by side in a filter, "Under 18" must not seem to include school age. */
export const ageChoices = { ...ageLabels, young: "Under 18, after Year 11" };

export function accountStanding(
  account: MaybeSuspended & { isAdmin: boolean; ageBand: AgeBand | null },
): Standing[] {
  const standings: Standing[] = [
    account.suspendedAt ? suspended : { label: "Active", tone: "success" },
  ];
  if (account.isAdmin) standings.push({ label: "Admin", tone: "info" });
  if (account.ageBand && isChild(account))
    standings.push({ label: ageLabels[account.ageBand], tone: "warning" });
  return standings;
}
