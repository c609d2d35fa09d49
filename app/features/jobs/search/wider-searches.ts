import { mileSteps } from "~/features/places/place";
import { searchWords } from "~/features/search/search-text";
import { activeFilters, withoutFilters, type JobSearch } from "./job-search";

/** Searches that ask for less than this one, from the smallest change to the largest. */
export function widerSearches(original: JobSearch): JobSearch[] {
  const search = { ...original, page: 1 };
  const filters = activeFilters(search).filter((filter) => filter !== "q");
  const unfiltered = withoutFilters(search, filters);
  const furtherSteps = search.near
    ? mileSteps.filter((miles) => search.by ?? miles > search.miles)
    : [];

  const words = searchWords(search.q ?? "");
  const shorterTexts = [
    ...words.toReversed().map((dropped) => words.filter((word) => word !== dropped).join(" ")),
    ...(words.length > 2 ? words : []),
  ].filter((text) => text !== "");

  const wider = [
    ...furtherSteps.map((miles) => ({ ...search, miles, by: null })),
    ...filters.toReversed().map((filter) => withoutFilters(search, [filter])),
    ...(search.q && filters.length > 1 ? [unfiltered] : []),
    ...shorterTexts.map((q) => ({ ...search, q })),
    ...(search.q ? [withoutFilters(search, ["q"])] : []),
    ...filters.map((kept) => ({
      ...unfiltered,
      q: null,
      ...(kept === "near" && { miles: search.miles, by: search.by, minutes: search.minutes }),
      [kept]: search[kept],
    })),
  ];
  // Every job is always on offer, through Clear Filters.
  return wider.filter((candidate) => activeFilters(candidate).length > 0);
}
