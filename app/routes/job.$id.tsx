import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { descriptionExcerpt } from "~/features/jobs/job-description";
import { JobPage } from "~/features/jobs/job-page";
import { jobPosting } from "~/features/jobs/job-posting.server";
import { viewJob } from "~/features/jobs/view-job.server";
import { findActor } from "~/http/guards.server";
import { orNotFound } from "~/http/responses.server";
import { imageUrl } from "~/lib/image";
import { page } from "~/ui/page";
import { BackLink } from "~/ui/page-header";

export async function loader(args: LoaderFunctionArgs) {
  const viewing = orNotFound(
    await viewJob(args.params.id ?? "", await findActor(args), new Date()),
    { title: "Job not found", backTo: "/careers", backLabel: "Back to jobs" },
  );
  const isOpen = viewing.offer !== "closed" && viewing.offer !== "preview";
  return { viewing, posting: isOpen ? (jobPosting(viewing.job) as object) : null };
}

export const handle = page<typeof loader>(({ viewing: { job }, posting }) => {
  const picture = job.company.hero ?? job.company.logo;
  return {
    title: `${job.title} at ${job.company.name}`,
    description: descriptionExcerpt(job.description, 160),
    image: picture && imageUrl(picture, 1200),
    jsonLd: posting,
    viewOf: job.company,
    noindex: posting === null,
  };
});

export default function Job(): ReactNode {
  const { viewing } = useLoaderData<typeof loader>();
  return (
    <div className="container page">
      <BackLink to="/careers" label="Back to jobs" />
      <JobPage {...viewing} />
      <Outlet />
    </div>
  );
}
