import { cached } from "~/platform/cache/cache.server";
import type { Actor } from "~/features/accounts/account";
import { couldBeIdentifier } from "~/lib/identifier";
import type { JobSummary } from "../list-jobs.server";
import { applyOffer, type ApplyOffer } from "./apply-offer";
import { findJobToPreview, findPublicJob, type JobDetail } from "./find-job.server";
import { listSimilarJobs } from "./similar-jobs.server";

export interface JobViewing {
  job: JobDetail;
  offer: ApplyOffer;
  similar: JobSummary[];
}

/** A job's page as this person sees it. A company's own team can preview what is not yet public. */
export async function viewJob(
  id: string,
  actor: Actor | null,
  now: Date,
): Promise<JobViewing | null> {
  if (!couldBeIdentifier(id)) return null;
  const shown = await cached(
    `job ${id} ${actor?.ageBand}`,
    now,
    async () => {
      const job = await findPublicJob(id);
      return job && { job, similar: await listSimilarJobs(job, now, actor?.ageBand) };
    },
    { sizeOf: (answer) => answer && 4000 + 2 * answer.job.description.length },
  );
  if (shown) return { ...shown, offer: applyOffer(shown.job, actor, now) };
  const own = actor?.membership && (await findJobToPreview(actor.membership.companyId, id));
  return own ? { job: own, offer: "preview", similar: [] } : null;
}
