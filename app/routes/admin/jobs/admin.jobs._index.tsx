import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { jobList, type JobRow } from "~/features/jobs/console/job-list.server";
import { jobStatus } from "~/features/jobs/console/job-status";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { ListPage } from "~/screens/console/list-page";
import { listLoader } from "~/screens/console/loaders.server";
import { CompanyLink, RecordLink } from "~/screens/console/record-parts";
import { Badges } from "~/ui/content/status-label";
import type { Column } from "~/ui/content/table";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Jobs" });

export const loader = listLoader(jobList);

const columns: Column<Serialized<JobRow>>[] = [
  {
    header: "Job",
    cell: ({ id, title, jobType, location }) => (
      <RecordLink to={href("/admin/jobs/:id", id)} note={`${jobType} · ${location}`}>
        {title}
      </RecordLink>
    ),
  },
  { header: "Company", cell: ({ company }) => <CompanyLink company={company} /> },
  {
    header: "Applications",
    cell: ({ applyUrl, _count }) =>
      applyUrl && _count.applications === 0 ? "On another site" : _count.applications,
  },
  { header: "Status", cell: (job) => <Badges of={jobStatus(job)} /> },
];

export default function Jobs(): ReactNode {
  return (
    <ListPage
      noun="job"
      list={useLoaderData<typeof loader>()}
      columns={columns}
      searches="Title, place or company"
      empty={{
        title: "No jobs yet",
        text: "To post one for an unclaimed company, open it from Companies.",
      }}
    />
  );
}
