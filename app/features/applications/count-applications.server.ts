import { dayToDate, day, londonDay } from "~/lib/dates";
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
  const applications = await db().application.findMany({
    // A day early, because a day here can begin before it does in UTC.
    where: { companyId, appliedAt: { gte: new Date(dayToDate(fromDay).getTime() - day) } },
    select: { appliedAt: true },
  });
  const counts = new Map<string, number>();
  for (const { appliedAt } of applications) {
    const appliedOn = londonDay(appliedAt);
    if (appliedOn >= fromDay) counts.set(appliedOn, (counts.get(appliedOn) ?? 0) + 1);
  }
  return counts;
}
