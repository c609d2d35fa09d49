import { geocode, isWorthGeocoding } from "~/features/places/geocode.server";
import { locate } from "~/features/places/locate.server";
import { isExact, positionFields } from "~/features/places/position";
import { db, lockRow, transaction } from "~/platform/db.server";
import { defineTask } from "~/platform/queue.server";

/**
 * Puts a job at its own postcode, else where its location text says, else with its company. Call it
 * after writing them. It is not an edit, so the job's version stays as it is.
 */
export function locateJob(jobId: string): Promise<void> {
  return transaction(async () => {
    // A geocoder's late answer must not overwrite an address that is being saved.
    await lockRow("jobs", jobId);
    const job = await db().job.findUnique({
      where: { id: jobId },
      select: { postcode: true, location: true, company: { select: positionFields } },
    });
    if (!job) return;
    const own = await locate({ postcode: job.postcode, town: job.location });
    const { latitude, longitude, locationSource } = own.locationSource ? own : job.company;
    // Prisma would also set updated_at.
    await db().$executeRaw`
      UPDATE jobs SET latitude = ${latitude}, longitude = ${longitude},
        location_source = ${locationSource}::"LocationSource", follows_company = ${!own.locationSource}
      WHERE id = ${jobId}`;

    if (!isExact(own) && (await isWorthGeocoding(job, new Date()))) {
      await geocodeJob.enqueue({ jobId });
    }
  });
}

export const geocodeJob = defineTask<{ jobId: string }>("geocode-job", async ({ jobId }) => {
  const job = await db().job.findUnique({ where: { id: jobId }, select: { postcode: true } });
  if (!job) return;
  await geocode(job, new Date());
  await locateJob(jobId);
});
