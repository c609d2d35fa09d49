import type { LinksFunction, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { currentState } from "~/features/jobs/job";
import { jobNotFound } from "~/features/jobs/job-not-found";
import { findPublicJob } from "~/features/jobs/page/find-job.server";
import { Poster } from "~/features/jobs/poster/poster";
import posterStyles from "~/features/jobs/poster/poster.pcss?url";
import { errorPage, orNotFound } from "~/http/responses.server";
import { href } from "~/lib/href";
import { qrCodeFor } from "~/platform/formats/qr-code.server";
import { absoluteUrl } from "~/platform/settings.server";
import { page } from "~/ui/layout/page";
import { BackLink } from "~/ui/layout/page-header";
import { PrintButton } from "~/ui/links/print-button";

export const links: LinksFunction = () => [{ rel: "stylesheet", href: posterStyles }];

export async function loader({ params: { id = "" } }: LoaderFunctionArgs) {
  const job = orNotFound(await findPublicJob(id), jobNotFound);
  if (currentState(job, new Date()) !== "open") {
    throw errorPage(410, {
      ...jobNotFound,
      title: "This job has closed",
      text: "Only open jobs have posters.",
    });
  }
  const path = href("/job/:id", job.id);
  return { job, address: absoluteUrl(path), qr: qrCodeFor(path) };
}

export const handle = page<typeof loader>(({ job }) => ({
  title: `Poster: ${job.title} at ${job.company.name}`,
  noindex: true,
}));

export default function JobPoster(): ReactNode {
  const poster = useLoaderData<typeof loader>();
  return (
    <div className="container-narrow page stack">
      <div className="spread no-print">
        <BackLink to={href("/job/:id", poster.job.id)} label="Back to the job" />
        <PrintButton />
      </div>
      <Poster {...poster} />
    </div>
  );
}
