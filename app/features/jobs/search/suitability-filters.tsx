import type { ReactNode } from "react";
import { SelectFilter } from "~/ui/form/filter-form";
import type { Option } from "~/ui/form/choices";
import { type JobSearch, searchAges } from "./job-search";
import { searchAgeLabels } from "./job-search-labels";
import type { JobMatches, ValueCount } from "./match-jobs.server";
import { withCounts } from "./with-counts";

interface SuitabilityFiltersProps {
  search: JobSearch;
  counts: JobMatches["counts"];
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
export function SuitabilityFilters({ search, counts }: SuitabilityFiltersProps): ReactNode {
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
