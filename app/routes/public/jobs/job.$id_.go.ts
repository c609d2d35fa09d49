import { redirect, type LoaderFunctionArgs } from "@remix-run/node";
import { currentState } from "~/features/jobs/job";
import { jobNotFound } from "~/features/jobs/job-not-found";
import { findPublicJob } from "~/features/jobs/page/find-job.server";
import { goTo, orNotFound } from "~/http/responses.server";
import { viewedHeader } from "~/http/viewed";
import { href } from "~/lib/href";

/** Counts a press of the link to apply on another site, with no cookie and nothing about who pressed it. */
export async function loader({ params }: LoaderFunctionArgs): Promise<Response> {
  const job = orNotFound(await findPublicJob(params.id ?? ""), jobNotFound);
  if (!job.applyUrl || currentState(job, new Date()) !== "open")
    return goTo({ to: href("/job/:id", job.id) });
  const headers = { "Cache-Control": "no-store", [viewedHeader]: `${job.company.id} presses` };
  return redirect(new URL(job.applyUrl).href, { status: 303, headers });
}
