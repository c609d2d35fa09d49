import { db, type Prisma } from "~/platform/db.server";
import { locate } from "~/features/places/locate.server";
import { positionFields, samePosition } from "~/features/places/position";

/**
 * Puts each job at its own postcode, else where its location text says, else with its company.
 * It lives here because a company that moves takes its jobs along.
 */
export async function placeJobs(where: Prisma.JobWhereInput): Promise<void> {
  const jobs = await db().job.findMany({
    where,
    select: {
      id: true,
      postcode: true,
      location: true,
      ...positionFields,
      company: { select: positionFields },
    },
  });
  for (const job of jobs) {
    const own = await locate({ postcode: job.postcode, town: job.location });
    const position = own.locationSource ? own : job.company;
    if (samePosition(job, position)) continue;
    // Prisma would also set updated_at, and this is not an edit.
    await db().$executeRaw`
      UPDATE jobs
      SET latitude = ${position.latitude}, longitude = ${position.longitude},
        location_source = ${position.locationSource}::"LocationSource"
      WHERE id = ${job.id}`;
  }
}
