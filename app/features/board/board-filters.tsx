import type { ReactNode } from "react";
import { withQuery, type Href } from "~/lib/href";
import { FilterForm, SearchFilter, SelectFilter } from "~/ui/form/filter-form";
import { Link } from "~/ui/links/link";
import type { BoardFilter } from "./board-filter";
import type { Board, FilterChoices } from "./read-board.server";
import { stages } from "./stages";

interface PupilFiltersProps {
  filter: BoardFilter;
  choices: FilterChoices;
  path: Href;
}

export function PupilFilters({ filter, choices, path }: PupilFiltersProps): ReactNode {
  return (
    <FilterForm
      className="board-filters"
      submitLabel="Show"
      clearTo={Object.values(filter).some(Boolean) ? path : undefined}
    >
      <SelectFilter name="year" label="Year" all="All years" options={choices.years} />
      <SelectFilter name="group" label="Group" all="All groups" options={choices.groups} />
      <SearchFilter name="q" label="Pupil's name" />
    </FilterForm>
  );
}

export function StageCounts({
  filter,
  counts,
}: Pick<Board, "counts"> & { filter: BoardFilter }): ReactNode {
  const total = counts.reduce((sum, { count }) => sum + count, 0);
  const shown = [
    { stage: "", label: "Everybody", count: total },
    ...counts
      .filter(({ stage, count }) => count > 0 || stage === filter.stage)
      .map((each) => ({ ...each, label: stages[each.stage].label })),
  ];
  return (
    <nav className="board-counts" aria-label="Stages">
      {shown.map(({ stage, label, count }) => (
        <Link
          key={stage}
          to={withQuery("/school", { ...filter, stage })}
          aria-current={stage === filter.stage || undefined}
        >
          <b>{count.toLocaleString("en-GB")}</b> {label}
        </Link>
      ))}
    </nav>
  );
}
