import { readSite } from "~/features/site/site-state.server";
import britishPlaces from "~/generated/map/places.json";
import { invariant } from "~/lib/errors";
import { isWithin, milesBetween, type Point } from "~/lib/geography";
import { parsePostcode } from "~/lib/text/postcode";
import { foldLetters } from "~/lib/text/slug";
import { db } from "~/platform/db.server";
import { cacheByVersion } from "~/platform/cache/by-version.server";
import { settings } from "~/platform/settings.server";
import { districtTowns, site, townNicknames, towns } from "~/site";
import { readRegionTable, type NamedPoint } from "./region-data.server";

/** Every place that is known by name, and the postcodes that are not in the database. */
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

/** Two lists give one place slightly different points. */
const samePlaceMiles = 1.5;

async function load(): Promise<Gazetteer> {
  const directory = settings().regionDataDir;
  const imported = (await readSite()).places
    ? await db().settlement.findMany({ orderBy: { position: "asc" }, omit: { position: true } })
    : [];
  const [regionPlaces, outcodes, postcodes] = await Promise.all([
    readRegionTable(directory, "places.csv"),
    readRegionTable(directory, "outcodes.csv"),
    readRegionTable(directory, "postcodes.csv"),
  ]);

  const places = new Map([...mainTowns].map(([key, town]) => [key, [town]]));
  for (const place of [...imported, ...regionPlaces, ...britishPlaces]) {
    const key = placeKey(place.name);
    const namesakes = places.get(key) ?? [];
    if (
      mainTowns.has(key) ||
      namesakes.some((other) => milesBetween(place, other) < samePlaceMiles)
    )
      continue;
    places.set(key, [...namesakes, place]);
  }

  return {
    places,
    localKeys: [...places].filter(([, namesakes]) => namesakes.some(isLocal)).map(([key]) => key),
    districts: new Map([...townsByLabel(districtTowns), ...outcodes.map(byName)]),
    postcodes: new Map(postcodes.map((row) => [parsePostcode(row.name) ?? row.name, row])),
  };
}

const latest = cacheByVersion("gazetteer", load);

export async function gazetteer(): Promise<Gazetteer> {
  return latest(`${(await readSite()).places?.version} ${settings().regionDataDir}`);
}

export function nearestTown(point: Point): NamedPoint {
  const [nearest] = towns.toSorted((a, b) => milesBetween(point, a) - milesBetween(point, b));
  return invariant(nearest, "a town");
}
