import { cached } from "~/platform/cache/cache.server";
import { listedCompany } from "~/features/companies/visibility.server";
import { openJob } from "~/features/jobs/visibility.server";
import { db } from "~/platform/db.server";

export async function countToday(
  now: Date,
): Promise<Record<"people" | "companies" | "jobs" | "applications", number>> {
  const [[tallied], [companies, jobs]] = await Promise.all([
    db().$queryRaw<[{ people: number; applications: number }]>`
      SELECT coalesce(sum(count) FILTER (WHERE what = 'signUps'), 0)::int AS people,
        coalesce(sum(count) FILTER (WHERE what <> 'signUps'), 0)::int AS applications
      FROM tallies`,
    cached("listed and open", now, () =>
      Promise.all([
        db().company.count({ where: listedCompany }),
        db().job.count({ where: openJob(now) }),
      ]),
    ),
  ]);
  return { ...tallied, companies, jobs };
}
