import { searchCompanies, type CompanyMatches } from "~/features/companies/search-companies.server";
import { findPlace } from "~/features/places/find-place.server";
import { describeDistance, type Place } from "~/features/places/place";
import { isExact } from "~/features/places/position";
import { milesBetween } from "~/lib/geography";
import { listStoredPins, offMapbox } from "./list-pins.server";
import type { MapQuery } from "./map-query";

export interface CompaniesNear extends CompanyMatches {
  place: Place | null;
  /** By id: "3 miles away". */
  distances: Map<string, string>;
}

/** The companies that match. With `near`, only those that are close enough, nearest first. */
export async function searchCompaniesNear(query: MapQuery): Promise<CompaniesNear> {
  const matches = await searchCompanies(query);
  const place = query.near ? await findPlace(query.near) : null;
  if (!place || place.wholeRegion) return { ...matches, place, distances: new Map() };
  const near = (await offMapbox(await listStoredPins(matches.ids)))
    .map((pin) => ({ ...pin, miles: Math.round(milesBetween(place, pin) * 10) / 10 }))
    .filter(({ miles }) => miles <= query.miles)
    .sort((a, b) => a.miles - b.miles);
  return {
    ...matches,
    place,
    ids: near.map(({ id }) => id),
    distances: new Map(
      near.map((pin) => [pin.id, describeDistance(pin.miles, place.approximate || !isExact(pin))]),
    ),
  };
}
