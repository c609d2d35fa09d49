import { personFields, type Staff } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { db, type Prisma } from "~/platform/db.server";

const person = { select: { createdAt: true, account: { select: personFields } } } as const;

/** What staff can see of a placement. A parent's note to the host is not the school's. */
const placements = {
  select: {
    id: true,
    state: true,
    company: { select: { name: true } },
    hostName: true,
    hostContact: true,
    hostEmail: true,
    hostsAgain: true,
    startsOn: true,
    endsOn: true,
    reflection: true,
    parentEmail: true,
    teacherEmail: true,
    terms: true,
    absences: true,
    daysAttended: true,
    reference: true,
    agreements: { select: { party: true, name: true, lapsed: true, createdAt: true } },
  },
} as const;

/** One line for each relation of a school. `true` exports every column. A test fails if one is missing. */
export const schoolSections = {
  staff: true,
  staffRequests: person,
  invitations: { omit: { tokenHash: true } },
  groups: { omit: { token: true } },
  pupils: { orderBy: { lastName: "asc" }, include: { placements } },
  joinRequests: person,
  encounters: { include: { attendances: { omit: { encounterId: true } } } },
  requests: true,
} satisfies Prisma.SchoolInclude;

/** All that a school holds, as JSON. */
export async function exportSchool({ id, schoolId }: Staff): Promise<string> {
  const school = await db().school.findUniqueOrThrow({
    where: { id: schoolId },
    include: schoolSections,
  });
  await recordActivity(id, "school.exported", schoolId, { rows: school.pupils.length });
  return JSON.stringify(school, null, 2);
}
