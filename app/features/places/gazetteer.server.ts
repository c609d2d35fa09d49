import britishPlaces from "~/generated/map/places.json";
import { isWithin, type Point } from "~/lib/geography";
import { parsePostcode } from "~/lib/text/postcode";
import { foldLetters } from "~/lib/text/slug";
import { settings } from "~/platform/settings.server";
import { districtTowns, site, townNicknames, towns } from "~/site";
import { type NamedPoint, readRegionTable } from "./region-data.server";

/** Every place that is known without asking the database. */
export interface Gazetteer {
  /** By `placeKey`. Names repeat, so each has a list, with the best-known first. */
  places: Map<string, NamedPoint[]>;
  /** The keys of the places in the region. */
  localKeys: string[];
  districts: Map<string, Point>;
  postcodes: Map<string, Point>;
}

/** "Westward Ho!" and "westward-ho" have the same key. */
export function placeKey(name: string): string {
  return foldLetters(name)
    .replace(/['’]/g, "")
    .replace(/[^a-z\d]+/g, " ")
    .replace(/\bsaint\b/g, "st")
    .trim();
}

export function isLocal(place: Point): boolean {
  return isWithin(place, site.bounds);
}

function townsByLabel(labels: Readonly<Record<string, string>>): [string, NamedPoint][] {
  return Object.entries(labels).flatMap(([label, name]) =>
    towns.filter((town) => town.name === name).map((town): [string, NamedPoint] => [label, town]),
  );
}

const byName = (place: NamedPoint): [string, NamedPoint] => [place.name, place];

/** The region's own towns, by the key of each name that they go by. */
export const mainTowns: ReadonlyMap<string, NamedPoint> = new Map(
  [...towns.map(byName), ...townsByLabel(townNicknames)].map(([name, town]) => [
    placeKey(name),
    town,
  ]),
);

async function load(directory: string | undefined): Promise<Gazetteer> {
  const [regionPlaces, outcodes, postcodes] = await Promise.all([
    readRegionTable(directory, "places.csv"),
    readRegionTable(directory, "outcodes.csv"),
    readRegionTable(directory, "postcodes.csv"),
  ]);

  const places = new Map([...mainTowns].map(([key, town]) => [key, [town]]));
  for (const place of [...regionPlaces, ...britishPlaces]) {
    const key = placeKey(place.name);
    if (!mainTowns.has(key)) places.set(key, [...(places.get(key) ?? []), place]);
  }

  return {
    places,
    localKeys: [...places].filter(([, found]) => found.some(isLocal)).map(([key]) => key),
    districts: new Map([...townsByLabel(districtTowns), ...outcodes.map(byName)]),
    postcodes: new Map(postcodes.map((row) => [parsePostcode(row.name) ?? row.name, row])),
  };
}

let loaded: { directory: string | undefined; gazetteer: Promise<Gazetteer> } | undefined;

export function gazetteer(): Promise<Gazetteer> {
  const directory = settings().regionDataDir;
  if (!loaded || loaded.directory !== directory) loaded = { directory, gazetteer: load(directory) };
  return loaded.gazetteer;
}
