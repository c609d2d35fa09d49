import { londonHour } from "~/lib/dates";
import { db } from "~/platform/db.server";
import { isNew, sentToCompany } from "./access.server";

export function countNewApplications(companyId: string): Promise<number> {
  return db().application.count({ where: { ...sentToCompany(companyId), ...isNew } });
}

/** How many arrived on each day, from the given day on. Days with none are left out. */
export async function applicationsByDay(
  companyId: string,
  fromDay: string,
): Promise<Map<string, number>> {
  const days = await db().$queryRaw<{ day: string; count: number }[]>`
    SELECT (applied_at AT TIME ZONE 'Europe/London')::date::text AS day, count(*)::int AS count
    FROM applications
    WHERE company_id = ${companyId} AND applied_at >= ${londonHour(fromDay, 0)}
    GROUP BY 1`;
  return new Map(days.map(({ day, count }) => [day, count]));
}
