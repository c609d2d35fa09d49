import type { ReactNode } from "react";
import { SelectFilter } from "~/ui/form/filter-form";
import type { Option } from "~/ui/form/choices";
import { type JobSearch, searchAges } from "./job-search";
import { searchAgeLabels } from "./job-search-labels";
import type { JobMatches, ValueCount } from "./match-jobs.server";

interface SuitabilityFiltersProps {
  search: JobSearch;
  counts: JobMatches["counts"];
}

/** One that would find nothing is not offered, unless it has been chosen. */
function counted(
  value: string,
  label: string,
  counts: ValueCount[],
  chosen: string | null,
): Option[] {
  const count = counts.find((row) => row.value === value)?.count ?? 0;
  return count > 0 || value === chosen ? [{ value, label: `${label} (${count})` }] : [];
}

function needOptions(counts: ValueCount[], chosen: string | null): Option[] {
  const asChosen = chosen === "unstated" && !counts.some(({ value }) => value === chosen);
  // Where every job says, the wider filter finds just what the narrow one does.
  const wider = asChosen ? counts.map((row) => ({ ...row, value: chosen })) : counts;
  return [
    ...counted("none", "Not needed", counts, chosen),
    ...counted("unstated", "Not needed, or not stated", wider, chosen),
  ];
}

/** The filters that answer "Can I do this?" */
export function SuitabilityFilters({ search, counts }: SuitabilityFiltersProps): ReactNode {
  const ages = searchAges.flatMap((age) =>
    counted(age, searchAgeLabels[age], counts.age, search.age),
  );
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
