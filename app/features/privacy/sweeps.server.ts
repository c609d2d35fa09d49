import { sweepSignIns } from "~/features/accounts/sign-in/sweep-sign-ins.server";
import { sweepActivity } from "~/features/activity/record-activity.server";
import { forgetOwnerInvitations } from "~/features/claims/inviting/owner-invitation.server";
import { sweepInvitations } from "~/features/companies/team/invite-colleague.server";
import { sweepReports } from "~/features/reports/resolve-report.server";

export async function sweepExpired(now: Date): Promise<void> {
  await sweepSignIns(now);
  await sweepInvitations(now);
  await forgetOwnerInvitations({ expiresAt: { lte: now } });
}

export async function sweepLogs(now: Date): Promise<void> {
  await sweepActivity(now);
  await sweepReports(now);
}
