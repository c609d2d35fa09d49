import { listListedCompanies } from "~/features/companies/listed-companies.server";
import { withoutMapbox } from "~/features/companies/without-mapbox.server";
import type { Position } from "~/features/places/position";
import { cached } from "~/platform/cache/cache.server";
import type { CompanyPin } from "./map-query";
import { mapSource } from "./map-source.server";
import { drawnMarks, type Mark } from "./marks";
import { regionView } from "./projection";

type Pin = CompanyPin & Position & { id: string };

/** The listed companies that have a place on the map: all of them, or those with these ids. */
export async function listStoredPins(ids?: string[]): Promise<Pin[]> {
  const wanted = ids && new Set(ids);
  return (await listListedCompanies(new Date())).flatMap(({ id, slug, name, position }) =>
    position && (!wanted || wanted.has(id)) ? { id, slug, name, ...position } : [],
  );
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
  return cached("region marks", now, async () =>
    drawnMarks(await offMapbox(await listStoredPins()), regionView, {}),
  );
}
