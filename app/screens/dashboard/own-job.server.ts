import type { LoaderFunctionArgs } from "@remix-run/node";
import { asEditor } from "~/features/companies/company";
import { findOwnJob, type OwnJob } from "~/features/jobs/editing/own-job.server";
import { requireMember } from "~/http/guards.server";
import { orNotFound } from "~/http/responses.server";
import { withSuffix, type Href } from "~/lib/href";

/** One of the signed-in team's jobs: the one in the path, unless another is named. */
export async function requireOwnJob(
  args: LoaderFunctionArgs,
  id = args.params.id ?? "",
): Promise<OwnJob> {
  return orNotFound(await findOwnJob(asEditor(await requireMember(args)), id), {
    title: "Job not found",
    backTo: "/dashboard/jobs",
    backLabel: "Back to your jobs",
  });
}

/** The list behind a job's dialog, with the filter and page that it had. */
export function jobListPath(request: Request): Href {
  return withSuffix("/dashboard/jobs", new URL(request.url).search);
}
