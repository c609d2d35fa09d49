import type { ReactNode } from "react";
import { mileOptions } from "~/features/places/place";
import { maxSearchLength } from "~/features/search/search-text";
import type { Serialized } from "~/lib/serialized";
import type { Option } from "~/ui/form/choices";
import { SelectFilter } from "~/ui/form/filter-form";
import { Button } from "~/ui/links/button";
import { Icon } from "~/ui/pictures/icon";
import { useSectors } from "~/ui/pictures/sector";
import { describeLevel, levels } from "../apprenticeship";
import { jobTypes } from "../job";
import { allJobs, availableSorts, minuteSteps, searchAges, type JobSearch } from "./job-search";
import { searchAgeLabels, sortLabels } from "./job-search-labels";
import type { ValueCount } from "./match-jobs.server";
import type { JobResults } from "./search-jobs.server";
import { withCounts } from "./with-counts";

interface JobSearchFormProps {
  search: JobSearch;
  results: Serialized<JobResults>;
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

      <details className="job-filters" open={Boolean(search.near ?? search.by) && !results.place}>
        <summary>
          <Icon name="filter" />
          Filter and sort
        </summary>
        <Filters search={search} results={results} />
      </details>
      <Button>Search</Button>
      {search.view !== allJobs.view && <input type="hidden" name="view" value={search.view} />}
    </form>
  );
}

function Filters({ search, results }: JobSearchFormProps): ReactNode {
  const { counts } = results;

  // The default has no value, so that typing some words switches to the best match.
  const [defaultSort, ...otherSorts] = availableSorts(
    search,
    results.place !== null && !results.place.wholeRegion,
  );

  return (
    <div className="job-filter-fields">
      <Where search={search} results={results} />
      <SelectFilter
        name="sector"
        label="Sector"
        all="All Sectors"
        value={search.sector ?? ""}
        options={withCounts(useSectors(), counts.sector, search.sector)}
      />
      <SelectFilter
        name="type"
        label="Job type"
        all="All Types"
        value={search.type ?? ""}
        options={withCounts(jobTypes, counts.type, search.type)}
      />
      {(counts.level.length > 0 || search.level !== null) && (
        <SelectFilter
          name="level"
          label="Apprenticeship level"
          all="Any"
          value={String(search.level ?? "")}
          options={withCounts(levels.map(String), counts.level, String(search.level), (level) =>
            describeLevel(Number(level)),
          )}
        />
      )}
      <SuitabilityFilters search={search} results={results} />
      <SelectFilter
        name="sort"
        label="Sort by"
        all={sortLabels[defaultSort]}
        value={results.sort === defaultSort ? "" : results.sort}
        options={otherSorts.map((sort) => ({ value: sort, label: sortLabels[sort] }))}
      />
    </div>
  );
}

function Where({ search, results }: JobSearchFormProps): ReactNode {
  const locations = new Set(results.counts.location.map(({ value }) => value));
  if (search.location) locations.add(search.location);
  const times = results.buses
    ? [...new Set([...minuteSteps, search.minutes])].sort((a, b) => a - b)
    : [];
  return (
    <fieldset className="job-where">
      <legend>Where</legend>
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
        value={search.by && results.buses ? `${search.minutes}min` : String(search.miles)}
        options={[
          ...mileOptions(search.miles),
          ...times.map((minutes) => ({ value: `${minutes}min`, label: `Bus, ${minutes} min` })),
        ]}
      />
      <SelectFilter
        name="location"
        label="Location"
        all="All Locations"
        value={search.location ?? ""}
        options={withCounts([...locations], results.counts.location, search.location)}
      />
    </fieldset>
  );
}

function needOptions(counts: ValueCount[], chosen: string | null): Option[] {
  const asChosen = chosen === "unstated" && !counts.some(({ value }) => value === chosen);
  // Where every job says, the wider filter finds just what the narrow one does.
  const wider = asChosen ? counts.map((row) => ({ ...row, value: chosen })) : counts;
  return [
    ...withCounts(["none"], counts, chosen, () => "Not needed"),
    ...withCounts(["unstated"], wider, chosen, () => "Not needed, or not stated"),
  ];
}

/** The filters that answer "Can I do this?" */
function SuitabilityFilters({ search, results: { counts } }: JobSearchFormProps): ReactNode {
  const ages = withCounts(searchAges, counts.age, search.age, (age) => searchAgeLabels[age]);
  return (
    <>
      <SelectFilter
        name="age"
        label="Age"
        value={search.age ?? ""}
        // An empty value would bring back the age of whoever is signed in.
        options={[{ value: search.age ? "any" : "", label: "Any age" }, ...ages]}
      />
      <SelectFilter
        name="experience"
        label="Experience"
        all="Any"
        value={search.experience ?? ""}
        options={needOptions(counts.experience, search.experience)}
      />
      <SelectFilter
        name="licence"
        label="Driving licence"
        all="Any"
        value={search.licence ?? ""}
        options={needOptions(counts.licence, search.licence)}
      />
    </>
  );
}
