import { sendEach } from "~/features/notifications/send-each.server";
import { deleteSchool } from "~/features/placements/change-school.server";
import { purgeLeavers, warnUnusedSchool } from "~/features/schools/end-records.server";
import { purgeGroups } from "~/features/schools/groups/groups.server";
import { lockSchool } from "~/features/schools/roll.server";
import { listStaff } from "~/features/schools/staff/list-staff.server";
import { day } from "~/lib/dates";
import { retention } from "~/lib/retention";
import { monthsOld, olderThan } from "~/platform/cut-offs.server";
import { db } from "~/platform/db.server";
import { hasHadNotice } from "./unused-accounts.server";

async function staffHaveHadNotice(id: string, now: Date): Promise<boolean> {
  for (const { email } of await listStaff(id))
    if (!(await hasHadNotice(email, now, "unused-school"))) return false;
  return true;
}

/** Sweeps away old groups and leavers, warns each school that has gone unused, and deletes those that were warned. */
export async function purgeSchools(now: Date): Promise<void> {
  await purgeGroups(now);
  await purgeLeavers(now);
  const notice = retention.unusedWarningDays * day;
  const due = {
    lastUsedAt: monthsOld(now, retention.unusedSchoolMonths),
    OR: [{ unusedWarnedAt: null }, { unusedWarnedAt: olderThan(now, notice) }],
  };
  await sendEach(await db().school.findMany({ where: due }), async ({ id }) => {
    await lockSchool(id);
    const school = await db().school.findFirst({ where: { id, ...due } });
    if (!school) return;
    if (!school.unusedWarnedAt) await warnUnusedSchool(id, now);
    else if (await staffHaveHadNotice(id, now)) await deleteSchool(null, id, now);
  });
}
