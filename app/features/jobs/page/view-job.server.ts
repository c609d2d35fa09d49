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
  const job = await findPublicJob(id);
  if (job) {
    const offer = applyOffer(job, actor, now);
    return { job, offer, similar: await listSimilarJobs(job, now, actor?.ageBand) };
  }
  const own = actor?.membership && (await findJobToPreview(actor.membership.companyId, id));
  return own ? { job: own, offer: "preview", similar: [] } : null;
}
