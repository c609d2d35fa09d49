import type { ReactNode } from "react";
import { withQuery } from "~/lib/href";
import type { Page } from "~/lib/paging";
import type { Serialized } from "~/lib/serialized";
import { EmptyState } from "~/ui/content/empty-state";
import { Pager } from "~/ui/layout/pager";
import { Link } from "~/ui/links/link";
import type { JobState } from "../job";
import type { OwnJobRow } from "./list-own-jobs.server";
import { OwnJobCard } from "./own-job-card";

const filters: { state?: JobState; label: string }[] = [
  { label: "All" },
  { state: "open", label: "Open" },
  { state: "draft", label: "Drafts" },
  { state: "closed", label: "Closed" },
];

export function parseJobState(text: string | null): JobState | undefined {
  return filters.find(({ state }) => state === text)?.state;
}

interface OwnJobListProps {
  jobs: Page<Serialized<OwnJobRow>>;
  counts: Record<JobState, number>;
  state?: JobState;
  approved: boolean;
}

export function OwnJobList({ jobs, counts, state: shown, approved }: OwnJobListProps): ReactNode {
  if (counts.open + counts.draft + counts.closed === 0) {
    return (
      <EmptyState title="No jobs yet" icon="briefcase">
        <p>
          A title and a few lines are enough, and it takes about two minutes.{" "}
          <Link to="/dashboard/jobs/new">Post your first job.</Link>
        </p>
      </EmptyState>
    );
  }
  return (
    <>
      <nav className="segmented" aria-label="Jobs to show">
        {filters.map(({ state, label }) => (
          <Link
            key={label}
            to={withQuery("/dashboard/jobs", { state })}
            aria-current={state === shown ? "true" : undefined}
          >
            {state ? `${label} ${counts[state]}` : label}
          </Link>
        ))}
      </nav>
      {jobs.items.map((job) => (
        <OwnJobCard key={job.id} job={job} approved={approved} />
      ))}
      {jobs.total === 0 && (
        <EmptyState title={`No ${shown} jobs`} icon="briefcase">
          <Link to="/dashboard/jobs">See all your jobs</Link>
        </EmptyState>
      )}
      <Pager page={jobs} />
    </>
  );
}
