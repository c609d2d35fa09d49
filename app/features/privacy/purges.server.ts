import { purgeKnownAsPupil } from "~/features/accounts/known-as-pupil.server";
import { purgeSignIns } from "~/features/accounts/sign-in/purge-sign-ins.server";
import { purgeActivity } from "~/features/activity/record-activity.server";
import { forgetOwnerInvitations } from "~/features/claims/inviting/owner-invitation.server";
import { publicCompanySql } from "~/features/companies/visibility.server";
import { purgeInvitations } from "~/features/invitations/invitations.server";
import { jobsWithCompaniesSql } from "~/features/jobs/search/job-filters.server";
import { openJobSql } from "~/features/jobs/visibility.server";
import { purgeReports } from "~/features/reports/resolve-report.server";
import { rebuildSearchWords } from "~/features/search/search-words.server";
import { Prisma } from "~/generated/prisma/client";

export async function purgeExpired(now: Date): Promise<void> {
  await purgeSignIns(now);
  await purgeInvitations(now);
  await purgeKnownAsPupil(now);
  await forgetOwnerInvitations({ expiresAt: { lte: now } });
}

export async function purgeLogs(now: Date): Promise<void> {
  await purgeActivity(now);
  await purgeReports(now);
}

/** Forgets the words that no open job or public company has any longer. */
export function purgeSearchWords(now: Date): Promise<void> {
  return rebuildSearchWords(Prisma.sql`
    SELECT job_words(jobs) FROM ${jobsWithCompaniesSql} WHERE ${openJobSql(now)}
    UNION ALL SELECT company_words(companies) FROM companies WHERE ${publicCompanySql}`);
}
