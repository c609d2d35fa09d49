import { geocode, isWorthGeocoding } from "~/features/places/geocode.server";
import { locate } from "~/features/places/locate.server";
import { placeJobs } from "~/features/companies/profile/locate-jobs.server";
import { isExact } from "~/features/places/position";
import { db, lockRow, transaction } from "~/platform/db.server";
import { defineTask } from "~/platform/queue.server";

function findPostcode(jobId: string): Promise<{ postcode: string | null } | null> {
  return db().job.findUnique({ where: { id: jobId }, select: { postcode: true } });
}

/**
 * Works out where a job is from its saved postcode and location, or else from its company. Call it
 * after writing them. It is not an edit, so the job's version stays as it is.
 */
export function placeJob(jobId: string): Promise<void> {
  return transaction(async () => {
    // A geocoder's late answer must not overwrite an address that is being saved.
    await lockRow("jobs", jobId);
    await placeJobs({ id: jobId });
    const job = await findPostcode(jobId);
    if (job && (await isWorthGeocoding(job, new Date())) && !isExact(await locate(job))) {
      await geocodeJob.enqueue({ jobId });
    }
  });
}

export const geocodeJob = defineTask<{ jobId: string }>("geocode-job", async ({ jobId }) => {
  const job = await findPostcode(jobId);
  if (!job) return;
  await geocode(job, new Date());
  await placeJob(jobId);
});
