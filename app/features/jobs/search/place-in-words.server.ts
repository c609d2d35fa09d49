import { findPlace } from "~/features/places/find-place.server";
import { mainTowns, placeKey } from "~/features/places/gazetteer.server";
import { cleanSearchText, searchWords } from "~/features/search/search-text";
import type { JobSearch } from "./job-search";

const afterPreposition = /^(.*)(?:^|\s)(near|nr|around|close to|in|at)\s(.+)$/i;
const postcodeWord = /(?:^|\s)([a-z]{1,2}\d[a-z\d]?(?: ?\d[a-z]{2})?)(?=$|[\s,])/gi;

/** "welder in Appledore" and "engineer EX39" become words and a place. `home` is what "near me" means. */
export async function withPlaceFromWords(
  search: JobSearch,
  home: string | undefined,
): Promise<JobSearch> {
  const { q } = search;
  if (!q || search.near) return search;
  const split = (words: string, near: string): JobSearch => ({
    ...search,
    q: searchWords(words).length > 0 ? cleanSearchText(words.replace(/[\s,]+$/, "")) : null,
    near,
  });

  const [, words = "", preposition = "", name = ""] = afterPreposition.exec(q) ?? [];
  if (/^(me|home)$/i.test(name))
    return home && !/^(in|at)$/i.test(preposition) ? split(words, home) : search;
  if (/^(near|nr|close to)$/i.test(preposition)) return split(words, name);
  // "Degree in Reading" is about no town, and "B2" is a qualification, so these must be local.
  const place = name ? await findPlace(name) : null;
  const isExactly =
    place &&
    (place.wholeRegion ||
      place.approximate ||
      placeKey(name).includes(placeKey(place.name)) ||
      mainTowns.has(placeKey(name)));
  if (isExactly && !place.outsideRegion) return split(words, name);
  for (const { 0: whole, 1: code = "" } of q.matchAll(postcodeWord)) {
    if ((await findPlace(code))?.outsideRegion === false) return split(q.replace(whole, " "), code);
  }
  return search;
}
