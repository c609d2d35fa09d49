import { day } from "~/lib/dates";
import type { Point } from "~/lib/geography";
import { parsePostcode } from "~/lib/text/postcode";
import { db } from "~/platform/db.server";
import { type GeocoderQuery, geocodersFor } from "~/platform/geocoder.server";
import { settings } from "~/platform/settings.server";
import type { Address } from "./position";

/** New postcodes reach the services within a few months, so "unknown" is not kept for ever. */
const unknownFor = 30 * day;

/** Postcodes are in capitals and addresses in lower case, so the text serves as the cache's key. */
function queryFor({ address, town, postcode }: Address): GeocoderQuery | undefined {
  const fullPostcode = parsePostcode(postcode ?? "");
  if (fullPostcode) return { kind: "postcode", text: fullPostcode };
  if (!address || !town) return undefined;
  const text = `${address}, ${town}`.toLowerCase().replace(/\s+/g, " ").slice(-256);
  return { kind: "address", text };
}

export interface Sources {
  /** False leaves out Mapbox's answers, for a point that will be shown or passed on. */
  mapbox: boolean;
}

/** What a geocoder has already said about each address. */
export async function findGeocoded(
  addresses: Address[],
  { mapbox }: Sources,
): Promise<(Point | null)[]> {
  const queries = addresses.map((address) => queryFor(address)?.text ?? "");
  const wanted = queries.filter(Boolean);
  if (wanted.length === 0) return queries.map(() => null);
  const answers = await db().geocodedPlace.findMany({
    where: { query: { in: wanted } },
    select: { query: true, latitude: true, longitude: true, fromMapbox: true },
  });
  // An answer from before its source was noted may be Mapbox's, on a site that asks Mapbox.
  const usable = answers.filter(
    ({ fromMapbox }) => mapbox || !(fromMapbox ?? settings().mapboxGeocodingToken),
  );
  const byQuery = new Map(usable.map((answer) => [answer.query, answer]));
  return queries.map((query) => {
    const { latitude = null, longitude = null } = byQuery.get(query) ?? {};
    return latitude === null || longitude === null ? null : { latitude, longitude };
  });
}

/** Whether any geocoder takes an address like this one. */
export function canGeocode(address: Address): boolean {
  const query = queryFor(address);
  return query !== undefined && geocodersFor(query).length > 0;
}

/** Whether there is a geocoder to ask that has not answered already. */
export async function isWorthGeocoding(address: Address, now: Date): Promise<boolean> {
  const query = queryFor(address);
  if (!query || geocodersFor(query).length === 0) return false;
  const answers = await db().geocodedPlace.count({
    where: {
      query: query.text,
      OR: [{ latitude: { not: null } }, { createdAt: { gt: new Date(+now - unknownFor) } }],
    },
  });
  return answers === 0;
}

/** One service being down does not stop the next, but "unknown" needs an answer from them all. */
async function askInTurn(query: GeocoderQuery): Promise<(Point & { fromMapbox: boolean }) | null> {
  const failures: unknown[] = [];
  for (const { ask, isMapbox } of geocodersFor(query)) {
    try {
      const point = await ask(query);
      if (point) return { ...point, fromMapbox: isMapbox };
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
  return null;
}

/** Asks the remote geocoders and keeps the answer for `locate`. Only for queued tasks. */
export async function geocode(address: Address, now: Date): Promise<void> {
  const query = queryFor(address);
  if (!query || !(await isWorthGeocoding(address, now))) return;
  const answer = { latitude: null, longitude: null, ...(await askInTurn(query)), createdAt: now };
  await db().geocodedPlace.upsert({
    where: { query: query.text },
    create: { query: query.text, ...answer },
    update: answer,
    select: { query: true },
  });
}
