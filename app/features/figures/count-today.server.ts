import { listedCompany } from "~/features/companies/visibility.server";
import { openJob } from "~/features/jobs/visibility.server";
import { db } from "~/platform/db.server";

export async function countToday(
  now: Date,
): Promise<Record<"people" | "companies" | "jobs" | "applications", number>> {
  const [people, companies, jobs, applications] = await Promise.all([
    db().account.count(),
    db().company.count({ where: listedCompany }),
    db().job.count({ where: openJob(now) }),
    db().application.count(),
  ]);
  return { people, companies, jobs, applications };
}
