import type { ReactNode } from "react";
import { PlaceNote } from "~/features/places/place-note";
import type { Href } from "~/lib/href";
import { plural } from "~/lib/text/text";
import type { Serialized } from "~/lib/serialized";
import { Callout } from "~/ui/content/callout";
import { EmptyState } from "~/ui/content/empty-state";
import { Pager } from "~/ui/layout/pager";
import { ButtonLink, Link } from "~/ui/links/link";
import { Icon } from "~/ui/pictures/icon";
import { JobCard } from "../job-card";
import { BusNote } from "./bus-note";
import {
  activeFilters,
  jobFilters,
  jobSearchPath,
  jobViews,
  searchedAge,
  withoutFilters,
  withUnstated,
  type JobSearch,
  type ParsedJobSearch,
} from "./job-search";
import { describeJobSearch, filterLabel } from "./job-search-labels";
import type { JobResults, Suggestion } from "./search-jobs.server";

type JobResultListProps = ParsedJobSearch & { results: Serialized<JobResults> };

/** `from` is where the visitor has said that they start. */
export function JobResultList(
  props: JobResultListProps & { actions?: ReactNode; from: string | null },
): ReactNode {
  const { search, ignored, results, actions, from } = props;
  const { jobs } = results;
  return (
    <div className="stack">
      <div className="spread job-toolbar">
        <h2 id="job-count" aria-live="polite" data-live-part>
          {jobs.total > 0 || activeFilters(search).length > 0
            ? `${plural(jobs.total, "job")} found`
            : "Jobs"}
        </h2>
        <div id="job-search-actions" data-live-part>
          {actions}
        </div>
        <nav id="job-views" className="segmented" aria-label="Layout" data-live-part>
          {jobViews.map((view) => (
            <a
              key={view}
              href={jobSearchPath({ ...search, view })}
              aria-current={search.view === view || undefined}
            >
              <Icon name={view} />
              {view === "list" ? "List" : "Grid"}
            </a>
          ))}
        </nav>
      </div>
      <div id="job-results" className="stack" data-live-part>
        <Chips search={search} />
        <Remarks search={search} ignored={ignored} results={results} />
        <BusNote search={search} results={results} from={from} />
        {jobs.total === 0 ? (
          <NoJobs search={search} suggestion={results.suggestion} />
        ) : (
          <div className={`job-${search.view}`}>
            {jobs.items.map((job) => (
              <JobCard key={job.id} job={job} roughOrigin={results.place?.approximate} />
            ))}
          </div>
        )}
        <Pager page={jobs} />
      </div>
    </div>
  );
}

function clearedPath(search: JobSearch): Href {
  return jobSearchPath({ ...withoutFilters(search, jobFilters), sort: null });
}

function Chips({ search }: { search: JobSearch }): ReactNode {
  const filters = activeFilters(search);
  if (filters.length === 0) return null;
  return (
    <ul className="cluster job-chips" aria-label="Your filters">
      {filters.map((filter) => (
        <li key={filter}>
          <a className="job-chip" href={jobSearchPath(withoutFilters(search, [filter]))}>
            <span className="visually-hidden">Remove </span>
            {filterLabel(search, filter)}
            <Icon name="close" />
          </a>
        </li>
      ))}
      <li>
        <a href={clearedPath(search)}>Clear Filters</a>
      </li>
    </ul>
  );
}

/** Says wherever the results are not for exactly what was asked. */
function Remarks({ search, ignored, results }: JobResultListProps): ReactNode {
  const { place, searchedInstead } = results;
  return (
    <>
      {searchedAge(search) && results.jobs.total > 0 && (
        <p className="quiet">
          Jobs for older people are left out.{" "}
          <a href={jobSearchPath(withoutFilters(search, ["age"]))}>Show jobs for all ages</a>
        </p>
      )}
      {results.unstated > 0 && (
        <p>
          {`We left out ${plural(results.unstated, "job")} where the employer has not said what you need. `}
          <a href={jobSearchPath(withUnstated(search))}>Show those too</a>
        </p>
      )}
      {ignored.length > 0 && (
        <Callout tone="warning">
          <p>{`We did not understand part of that link (${ignored.join(", ")}), so we left it out.`}</p>
        </Callout>
      )}
      {search.near && !(results.byBus && !place?.outsideRegion && !place?.namesakes?.length) && (
        <PlaceNote
          typed={search.near}
          place={place}
          pathFor={(near) => jobSearchPath({ ...search, near, page: 1 })}
        />
      )}
      {searchedInstead && (
        <p>
          Nothing matched “{search.q}”, so we searched for <strong>{searchedInstead}</strong>{" "}
          instead.
        </p>
      )}
    </>
  );
}

interface NoJobsProps {
  search: JobSearch;
  suggestion: Suggestion | null;
}

function NoJobs({ search, suggestion }: NoJobsProps): ReactNode {
  return (
    <EmptyState title="No jobs found" icon="search">
      {suggestion ? (
        <>
          <p>
            Try a wider search: <strong>{describeJobSearch(suggestion.search)}</strong>
          </p>
          <ButtonLink to={jobSearchPath(suggestion.search)}>
            {`Show ${plural(suggestion.total, "job")}`}
          </ButtonLink>
        </>
      ) : activeFilters(search).length > 0 ? (
        <>
          <p>Try other words, or look through everything that is open.</p>
          <ButtonLink to={clearedPath(search)}>Show all jobs</ButtonLink>
        </>
      ) : (
        <>
          <p>
            Nobody is hiring just now.{" "}
            <Link to="/account/alerts/new" rel="nofollow">
              Get an email when they are
            </Link>
            , and meet the companies near you.
          </p>
          <ButtonLink to="/makers-map">Explore the Makers Map</ButtonLink>
        </>
      )}
    </EmptyState>
  );
}
