import { geocode, isWorthGeocoding } from "~/features/places/geocode.server";
import { locateAll } from "~/features/places/locate.server";
import { meansWholeRegion } from "~/features/places/place";
import { isExact, positionFields, type Position } from "~/features/places/position";
import { invariant } from "~/lib/errors";
import { db, transaction, type Prisma } from "~/platform/db.server";
import { defineTask } from "~/platform/queue.server";
import { isAtCompany, namesNoPlace } from "./page/job-address";

const locatingFields = {
  id: true,
  postcode: true,
  location: true,
  company: { select: { ...positionFields, town: true, postcode: true } },
} satisfies Prisma.JobSelect;

type Locating = Prisma.JobGetPayload<{ select: typeof locatingFields }>;

/** `own` is where the job's own postcode or location says. */
function followsCompany(job: Locating, own: Position): boolean {
  if (isExact(own)) return false;
  if (own.locationSource) return isAtCompany(job) && isExact(job.company);
  // A village that is not known is left without a point. It may be far from the company.
  return (
    isAtCompany(job) ||
    (!job.postcode && (namesNoPlace(job.location) || meansWholeRegion(job.location)))
  );
}

/**
 * Puts each job at its own postcode, else where its location says, else with its company. Call it
 * after writing them. It is not an edit, so versions stay as they are. Gives the number that moved.
 */
export function locateJobs(ids: string[]): Promise<number> {
  return transaction(async () => {
    // A geocoder's late answer must not overwrite an address that is being saved.
    await db().$executeRaw`SELECT 1 FROM jobs WHERE id = ANY(${ids}) ORDER BY id FOR NO KEY UPDATE`;
    const jobs = await db().job.findMany({
      // An imported job may have come with its own point.
      where: {
        id: { in: ids },
        OR: [
          { sourceName: null },
          { followsCompany: true },
          { locationSource: null },
          { locationSource: { not: "pin" } },
        ],
      },
      select: locatingFields,
    });
    const positions = await locateAll(
      jobs.map(({ postcode, location }) => ({ postcode, town: location })),
    );

    const rows = [];
    for (const [index, job] of jobs.entries()) {
      const own = invariant(positions[index], "a position for each job");
      const follows = followsCompany(job, own);
      rows.push({ ...(follows ? job.company : own), id: job.id, follows });
      if (!isExact(own) && (await isWorthGeocoding(job, new Date())))
        await geocodeJob.enqueue({ jobId: job.id });
    }
    // Prisma would also set updated_at.
    return db().$executeRaw`
      UPDATE jobs SET (latitude, longitude, location_source, follows_company) =
        (given.latitude, given.longitude, "locationSource", follows)
      FROM json_to_recordset(${JSON.stringify(rows)}::json) AS given (
        id text, latitude float8, longitude float8, "locationSource" "LocationSource", follows boolean
      )
      WHERE jobs.id = given.id AND (jobs.latitude, jobs.longitude, location_source, follows_company)
        IS DISTINCT FROM (given.latitude, given.longitude, "locationSource", follows)`;
  });
}

export const geocodeJob = defineTask<{ jobId: string }>("geocode-job", async ({ jobId }) => {
  const job = await db().job.findUnique({ where: { id: jobId }, select: { postcode: true } });
  if (!job) return;
  await geocode(job, new Date());
  await locateJobs([jobId]);
});
