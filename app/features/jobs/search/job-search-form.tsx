import type { ReactNode } from "react";
import { maxSearchLength } from "~/features/search/search-text";
import { plural } from "~/lib/text/text";
import type { Wire } from "~/lib/wire";
import { sectors } from "~/site";
import type { Option } from "~/ui/form/choices";
import { SelectFilter } from "~/ui/form/filter-form";
import { Button } from "~/ui/links/button";
import { Icon } from "~/ui/pictures/icon";
import { jobTypes } from "../job";
import { allJobs, availableSorts, mileSteps, type JobSearch } from "./job-search";
import { sortLabels } from "./job-search-labels";
import type { ValueCount } from "./match-jobs.server";
import type { JobResults } from "./search-jobs.server";
import { SuitabilityFilters } from "./suitability-filters";

interface JobSearchFormProps {
  search: JobSearch;
  results: Wire<JobResults>;
}

export function JobSearchForm({ search, results }: JobSearchFormProps): ReactNode {
  return (
    <form
      className="job-search"
      action="/careers"
      role="search"
      aria-label="Jobs"
      // After Back, a browser would otherwise restore controls that disagree with the results.
      autoComplete="off"
      data-live-search
    >
      <div className="job-search-words">
        <div className="input-with-icon">
          <Icon name="search" />
          <input
            className="input"
            type="search"
            name="q"
            aria-label="Search jobs"
            placeholder="Search jobs, companies, or skills..."
            defaultValue={search.q ?? ""}
            maxLength={maxSearchLength}
          />
        </div>
        <Button>Search</Button>
      </div>
      <details className="job-filters" open={Boolean(search.near) && !results.place}>
        <summary>
          <Icon name="filter" />
          Filter and sort
        </summary>
        <Filters search={search} results={results} />
      </details>
      {search.view !== allJobs.view && <input type="hidden" name="view" value={search.view} />}
    </form>
  );
}

function Filters({ search, results }: JobSearchFormProps): ReactNode {
  const { counts } = results;
  const locations = new Set(counts.location.map(({ value }) => value));
  if (search.location) locations.add(search.location);
  const distances = [...new Set([...mileSteps, search.miles])].sort((a, b) => a - b);
  // The default has no value, so that typing some words switches to the best match.
  const [defaultSort, ...otherSorts] = availableSorts(search, results.place !== null);

  return (
    <div className="job-filter-fields">
      <SelectFilter
        name="sector"
        label="Sector"
        all="All Sectors"
        value={search.sector ?? ""}
        options={withCounts(sectors, counts.sector)}
      />
      <SelectFilter
        name="type"
        label="Job type"
        all="All Types"
        value={search.type ?? ""}
        options={withCounts(jobTypes, counts.type)}
      />
      <SelectFilter
        name="location"
        label="Location"
        all="All Locations"
        value={search.location ?? ""}
        options={withCounts([...locations], counts.location)}
      />
      <div className="field">
        <label className="field-label" htmlFor="near">
          Near
        </label>
        <input
          id="near"
          className="input"
          name="near"
          placeholder="Postcode or town"
          defaultValue={search.near ?? ""}
          maxLength={maxSearchLength}
        />
      </div>
      <SelectFilter
        name="miles"
        label="Within"
        value={String(search.miles)}
        options={distances.map((miles) => ({ value: String(miles), label: plural(miles, "mile") }))}
      />
      <SuitabilityFilters search={search} counts={counts} />
      <SelectFilter
        name="sort"
        label="Sort by"
        all={sortLabels[defaultSort]}
        value={results.sort === defaultSort ? "" : results.sort}
        options={otherSorts.map((sort) => ({ value: sort, label: sortLabels[sort] }))}
      />
      <Button variant="secondary">Show jobs</Button>
    </div>
  );
}

function withCounts(values: readonly string[], counts: ValueCount[]): Option[] {
  const countOf = new Map(counts.map(({ value, count }) => [value, count]));
  return values.map((value) => ({ value, label: `${value} (${countOf.get(value) ?? 0})` }));
}
