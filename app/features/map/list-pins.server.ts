import { listedCompanySql } from "~/features/companies/visibility.server";
import type { Position } from "~/features/places/position";
import { withoutMapbox } from "~/features/companies/without-mapbox.server";
import { db } from "~/platform/db.server";
import { remember } from "~/platform/remember.server";
import type { CompanyPin } from "./map-query";
import { mapSource } from "./map-source.server";
import { drawnMarks, type Mark } from "./marks";
import { regionView } from "./projection";

type Pin = CompanyPin & Position & { id: string };

/** The listed companies that have a place on the map: all of them, or those with these ids. */
export async function listStoredPins(ids?: string[]): Promise<Pin[]> {
  const pins = await db().$queryRaw<Pin[]>`
    SELECT id, slug, name, latitude, longitude, location_source::text AS "locationSource"
    FROM companies
    WHERE ${listedCompanySql} AND latitude IS NOT NULL AND longitude IS NOT NULL
    ORDER BY created_at, id`;
  const wanted = ids && new Set(ids);
  return wanted ? pins.filter(({ id }) => wanted.has(id)) : pins;
}

/** Where they go on any map but Mapbox's. */
export async function offMapbox(pins: Pin[]): Promise<Pin[]> {
  return (await withoutMapbox(pins)).filter(({ locationSource }) => locationSource !== null);
}

/** For the interactive map. */
export async function listPins(ids?: string[]): Promise<Pin[]> {
  const pins = await listStoredPins(ids);
  return (await mapSource()).kind === "mapbox" ? pins : offMapbox(pins);
}

/** Every listed company, for a `RegionMap` of the whole region whose pins lead to the Makers Map. */
export function listRegionMarks(now: Date): Promise<Mark[]> {
  return remember("region marks", now, async () =>
    drawnMarks(await offMapbox(await listStoredPins()), regionView, {}),
  );
}
