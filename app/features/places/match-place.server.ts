import { centreOf, milesBetween, type Point } from "~/lib/geography";
import { typosToEachPrefix } from "~/lib/text/typos";
import { site } from "~/site";
import { type Gazetteer, isLocal, mainTowns, placeKey } from "./gazetteer.server";
import type { NamedPoint } from "./region-data.server";

const longestText = 200;
const separators = /[,;/()|&\n]| - | – |\b(?:and|or|near|nr)\b/i;
const countyName = new RegExp(` (?:(?:north|northern|n) )?${placeKey(site.county)}$`);
/** Beside a town's name, these make it another place: "Black Torrington", "Bideford Road". */
const [wordBefore, wordAfter] = [
  /^(?:north|south|east|west|high|higher|lower|upper|little|black|new|old)$/,
  /^(?:road|rd|street|st|lane|way|close|avenue|drive|hill|beacon|cross|moor|down)$/,
];

/** Of places that share a name: the nearest to the hint, or else a local one, or else the nearest. */
function likeliest(namesakes: NamedPoint[], hint: Point | undefined): NamedPoint | undefined {
  const from = hint ?? centreOf(site.bounds);
  return (
    (hint ? undefined : namesakes.find(isLocal)) ??
    namesakes.toSorted((a, b) => milesBetween(from, a) - milesBetween(from, b))[0]
  );
}

/** A town named among other words, as in "Our Bideford yard" but not "Bideford Road". */
function townMentioned(key: string): NamedPoint | undefined {
  const words = key.split(" ");
  for (let start = 0; start < words.length; start++) {
    for (let end = Math.min(start + 3, words.length); end > start; end--) {
      const town = mainTowns.get(words.slice(start, end).join(" "));
      if (town && !wordBefore.test(words[start - 1] ?? "") && !wordAfter.test(words[end] ?? ""))
        return town;
    }
  }
  return undefined;
}

/** The place that free text names, such as "Roundswell, Barnstaple (hybrid)". */
export function matchPlace(known: Gazetteer, text: string, hint?: Point): NamedPoint | undefined {
  const typed = text.slice(0, longestText);
  const keys = [typed, ...typed.split(separators)].map((part) =>
    placeKey(part).replace(countyName, ""),
  );
  const town = keys.map((key) => mainTowns.get(key)).find(Boolean);
  const named = keys.flatMap((key) => likeliest(known.places.get(key) ?? [], hint ?? town) ?? []);
  const local = named.find(isLocal) ?? keys.slice(1).map(townMentioned).find(Boolean);
  // "Bradford, Devon" is a village that may be missing here, and is never the city.
  const saysCounty = countyName.test(placeKey(typed));
  const plausible = (place: Point): boolean =>
    !saysCounty || milesBetween(place, centreOf(site.bounds)) < 60;
  return local ?? named.find(plausible);
}

/** The one place in the region, out of those with these keys, that the text is a slip for. */
export function matchMisspelt(
  known: Gazetteer,
  text: string,
  keys: Iterable<string>,
): NamedPoint | undefined {
  const typed = placeKey(text.slice(0, longestText)).replace(countyName, "");
  // Village names are so alike that a short one with a letter changed is usually another village.
  const typos = typed.length < 11 ? 1 : 2;
  const isShort = typed.length < 7;
  const [closest, next] = [...keys]
    .filter((key) => !isShort || (typed.length > 4 && mainTowns.has(key)))
    .filter((key) => key[0] === typed[0] && Math.abs(key.length - typed.length) <= typos)
    .map((key) => ({ key, typos: typosToEachPrefix(typed, key).at(-1) ?? Infinity }))
    .filter((candidate) => candidate.typos <= typos)
    .sort((a, b) => a.typos - b.typos);
  return closest && closest.typos !== next?.typos
    ? known.places.get(closest.key)?.find(isLocal)
    : undefined;
}
