import { sweepKnownAsPupil } from "~/features/accounts/known-as-pupil.server";
import { sweepSignIns } from "~/features/accounts/sign-in/sweep-sign-ins.server";
import { sweepActivity } from "~/features/activity/record-activity.server";
import { forgetOwnerInvitations } from "~/features/claims/inviting/owner-invitation.server";
import { sweepInvitations } from "~/features/companies/team/invite-colleague.server";
import { publicCompanySql } from "~/features/companies/visibility.server";
import { jobsWithCompaniesSql } from "~/features/jobs/search/job-filters.server";
import { openJobSql } from "~/features/jobs/visibility.server";
import { sweepReports } from "~/features/reports/resolve-report.server";
import { keepOnlyWordsOf } from "~/features/search/search-words.server";
import { Prisma } from "~/generated/prisma/client";

export async function sweepExpired(now: Date): Promise<void> {
  await sweepSignIns(now);
  await sweepInvitations(now);
  await sweepKnownAsPupil(now);
  await forgetOwnerInvitations({ expiresAt: { lte: now } });
}

export async function sweepLogs(now: Date): Promise<void> {
  await sweepActivity(now);
  await sweepReports(now);
}

/** Forgets the words that no open job or public company has any longer. */
export function sweepSearchWords(now: Date): Promise<void> {
  return keepOnlyWordsOf(Prisma.sql`
    SELECT job_words(jobs) FROM ${jobsWithCompaniesSql} WHERE ${openJobSql(now)}
    UNION ALL SELECT company_words(companies) FROM companies WHERE ${publicCompanySql}`);
}
