import { findPlace } from "~/features/places/find-place.server";
import type { Place } from "~/features/places/place";
import { cleanSearchText, searchWords } from "~/features/search/search-text";
import type { JobSearch } from "./job-search";

const aroundPreposition = /^(.*)(?:^|\s)(near|nr|around|close to|in|at|from)\s(.+)$/i;
const postcodeWord = /(?:^|\s)([a-z]{1,2}\d[a-z\d]?(?: ?\d[a-z]{2})?)(?=$|[\s,])/gi;
const byBus = /\s(by|on the) bus\b/i;

/** The most words at the start that name a place, and those that are left. */
async function placeAtStart(
  text: string,
): Promise<{ name: string; rest: string; place: Place } | null> {
  const words = text.split(" ");
  for (let count = Math.min(words.length, 5); count > 0; count--) {
    const name = words.slice(0, count).join(" ").replace(/,$/, "");
    const place = await findPlace(name);
    // A town that is only among the words would swallow the others.
    const hasMore =
      count > 1 &&
      (await findPlace(words.slice(0, count - 1).join(" ")))?.name === place?.name &&
      !/devon$|,/i.test(name);
    const isMention = place?.approximate && !place.wholeRegion && !/[\d,]/.test(name);
    if (place && !hasMore && !isMention) return { name, rest: words.slice(count).join(" "), place };
  }
  return null;
}

/** "welder in Appledore" and "engineer EX39" become words and a place. `home` is what "near me" means. */
export async function withPlaceFromWords(
  search: JobSearch,
  home: string | undefined,
): Promise<JobSearch> {
  if (!search.q || search.near) return search;
  const q = search.q.replace(byBus, "");
  const split = (words: string, near: string): JobSearch => ({
    ...search,
    q: searchWords(words).length > 0 ? cleanSearchText(words.replace(/[\s,]+$/, "")) : null,
    near,
    by: q === search.q ? search.by : "bus",
  });

  const [, before = "", preposition = "", after = ""] = aroundPreposition.exec(q) ?? [];
  const saysNear = /^(near|nr|close to)$/i.test(preposition);
  if (saysNear && /^(me|home)$/i.test(after)) return home ? split(before, home) : search;
  const named = after ? await placeAtStart(after) : null;
  // "Degree in Reading" is about no town, and "B2" is a qualification, so those must be local.
  if (named && (saysNear || !named.place.outsideRegion))
    return split(`${before} ${named.rest}`, named.name);
  if (saysNear) return split(before, after);
  for (const { 0: whole, 1: code = "" } of q.matchAll(postcodeWord)) {
    if ((await findPlace(code))?.outsideRegion === false) return split(q.replace(whole, " "), code);
  }
  return search;
}
