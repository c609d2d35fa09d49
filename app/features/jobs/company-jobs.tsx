import type { ReactNode } from "react";
import type { Page } from "~/lib/paging";
import type { Serialized } from "~/lib/serialized";
import { Pager } from "~/ui/layout/pager";
import { Link } from "~/ui/links/link";
import { JobCard } from "./job-card";
import type { JobSummary } from "./list-jobs.server";

/** The open jobs on a company's own page. */
export function CompanyJobs({ jobs }: { jobs: Serialized<Page<JobSummary>> }): ReactNode {
  return (
    <section className="stack">
      <h2>{`Current Opportunities${jobs.total > 0 ? ` (${jobs.total})` : ""}`}</h2>
      {jobs.total === 0 ? (
        <p>
          There are no open jobs here just now. <Link to="/careers">See who else is hiring.</Link>
        </p>
      ) : (
        <div className="job-grid">
          {jobs.items.map((job) => (
            <JobCard key={job.id} job={job} compact hideCompany />
          ))}
        </div>
      )}
      <Pager page={jobs} />
    </section>
  );
}
