import { db, type Prisma } from "~/platform/db.server";
import { minutesInADay } from "../encounter";

/**
 * Copies those of these placements that are completed into their schools' records, where they
 * outlast the application, the pupil's account and the host. Doing it again corrects the copy.
 */
export async function recordPlacements(where: Prisma.PlacementWhereInput): Promise<void> {
  const placements = await db().placement.findMany({
    where: { AND: [where, { state: "completed" }] },
    include: { roll: true, company: { select: { name: true } } },
  });
  for (const { id, applicationId, roll, company, hostName, endsOn, daysAttended } of placements) {
    if (!roll || !endsOn || !daysAttended) continue;
    const details = { heldOn: endsOn, minutes: daysAttended * minutesInADay };
    const { schoolId, year7In, tutorGroup } = roll;
    const encounter = await db().encounter.upsert({
      where: { placementId: id },
      update: details,
      create: {
        ...details,
        schoolId,
        placementId: id,
        kind: "placement",
        employer: company?.name ?? hostName ?? "",
        came: 1,
        direct: !applicationId,
      },
    });
    // Its first school keeps it. Within that school, it follows a placement that moves to another row.
    if (encounter.schoolId !== schoolId) continue;
    const encounterId = encounter.id;
    await db().attendance.deleteMany({ where: { encounterId, pupilId: { not: roll.id } } });
    await db().attendance.createMany({
      data: { encounterId, pupilId: roll.id, year7In, tutorGroup },
      skipDuplicates: true,
    });
  }
}

/** For placements that were put in a school's record by mistake. */
export async function unrecordPlacements(schoolId: string, ids: string[]): Promise<void> {
  await db().encounter.deleteMany({ where: { schoolId, placementId: { in: ids } } });
}
