import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { hasSaved } from "~/features/alerts/saved-jobs.server";
import { SaveButton } from "~/features/alerts/toggles";
import { jobNotFound } from "~/features/jobs/job-not-found";
import { GettingThereCard } from "~/features/jobs/page/getting-there";
import { findGettingThere } from "~/features/jobs/page/getting-there.server";
import { JobPage } from "~/features/jobs/page/job-page";
import { jobPosting } from "~/features/jobs/page/job-posting.server";
import { viewJob } from "~/features/jobs/page/view-job.server";
import { LocationMap } from "~/features/map/location-map";
import { searchBehind } from "~/http/came-from-search.server";
import { findActor } from "~/http/guards.server";
import { orNotFound } from "~/http/responses.server";
import { readStart } from "~/http/start.server";
import { pathOf } from "~/lib/href";
import { imageUrl } from "~/lib/image";
import { excerptOf } from "~/lib/text/text-blocks";
import { page } from "~/ui/layout/page";
import { BackLink } from "~/ui/layout/page-header";

export async function loader(args: LoaderFunctionArgs) {
  const actor = await findActor(args);
  const now = new Date();
  const viewing = orNotFound(await viewJob(args.params.id ?? "", actor, now), jobNotFound);
  const way = await findGettingThere(viewing.job, readStart(args.request)?.from, now);
  const isOpen = viewing.offer !== "closed" && viewing.offer !== "preview";
  const saved = isOpen && (await hasSaved(actor, viewing.job.id));
  return {
    backTo: searchBehind(pathOf(args.request), args.request.headers.get("Referer")) ?? "/careers",
    way,
    viewing,
    isOpen,
    saved,
    posting: isOpen ? (jobPosting(viewing.job) as object) : null,
  };
}

export const handle = page<typeof loader>(({ viewing: { job }, posting }) => {
  const picture = job.company.hero ?? job.company.logo;
  return {
    title: `${job.title} at ${job.company.name}`,
    description: excerptOf(job.description, 160),
    image: picture && imageUrl(picture, 1200),
    jsonLd: posting,
    viewOf: job.company,
    noindex: posting === null,
  };
});

export default function Job(): ReactNode {
  const { backTo, way, viewing, isOpen, saved } = useLoaderData<typeof loader>();
  const { id } = viewing.job;
  return (
    <div className="container page job-page">
      <BackLink to={backTo} label="Back to jobs" />
      <JobPage
        {...viewing}
        actions={isOpen && <SaveButton jobId={id} saved={saved} />}
        gettingThere={
          way && (
            <GettingThereCard
              job={viewing.job}
              way={way}
              map={way.position && <LocationMap company={{ ...way.position, name: "the job" }} />}
            />
          )
        }
      />
      <Outlet />
    </div>
  );
}
