import { href } from "~/lib/href";
import { couldBeIdentifier } from "~/lib/identifier";
import type { QrPattern } from "~/lib/qr-pattern";
import { qrCodeFor } from "~/platform/formats/qr-code.server";
import { absoluteUrl } from "~/platform/settings.server";
import { currentState } from "../job";
import { findPublicJob, type JobDetail } from "../page/find-job.server";

export interface JobPoster {
  job: JobDetail;
  open: boolean;
  address: string;
  qr: QrPattern;
}

export async function findPoster(jobId: string, now: Date): Promise<JobPoster | null> {
  const job = couldBeIdentifier(jobId) ? await findPublicJob(jobId) : null;
  if (!job) return null;
  const path = href("/job/:id", job.id);
  const open = currentState(job, now) === "open";
  return { job, open, address: absoluteUrl(path), qr: qrCodeFor(path) };
}
