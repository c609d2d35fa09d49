import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Feature, FeatureCollection } from "geojson";
import { recordActivity } from "~/features/activity/record-activity.server";
import { readSite, saveSite } from "~/features/site/site-state.server";
import land from "~/generated/map/land.json";
import { transaction } from "~/platform/db.server";
import { settings } from "~/platform/settings.server";
import { towns } from "~/site";
import { layerNames, type LayerName, type MapSource } from "./map-source";
import { labelledPlaces } from "./place-labels";

function collection(features: Feature[]): FeatureCollection {
  return { type: "FeatureCollection", features };
}

const builtIn: Partial<Record<LayerName, FeatureCollection>> = {
  land: collection([
    { type: "Feature", properties: {}, geometry: { type: "MultiPolygon", coordinates: land } },
  ]),
  "place-labels": collection(
    labelledPlaces.map((place) => ({
      type: "Feature",
      properties: { name: place.name, kind: "town", local: towns.includes(place) },
      geometry: { type: "Point", coordinates: [place.longitude, place.latitude] },
    })),
  ),
};

function regionFile(layer: LayerName): string | undefined {
  const directory = settings().regionDataDir;
  const path = directory && join(directory, `${layer}.geojson`);
  return path && existsSync(path) ? path : undefined;
}

export const freeStreetMap = "https://tiles.openfreemap.org/styles/liberty";

export async function usesFreeStreetMap(): Promise<boolean> {
  const source = await mapSource();
  return source.kind === "style" && source.url === freeStreetMap;
}

/** The other site that the interactive map comes from. */
export async function mapHost(): Promise<string | null> {
  const source = await mapSource();
  return source.kind === "built-in"
    ? null
    : source.kind === "mapbox"
      ? "Mapbox"
      : new URL(source.url).host;
}

export function chooseStreetMap(adminId: string, on: boolean): Promise<void> {
  return transaction(async () => {
    await saveSite("streetMap", on);
    await recordActivity(adminId, "site.changed", "street map", { on });
  });
}

/** A setting comes before the console's choice. */
export async function mapSource(): Promise<MapSource> {
  const { mapboxToken, mapStyleUrl } = settings();
  // A secret token can geocode on the server, but must never reach a page.
  if (mapboxToken && !mapboxToken.startsWith("sk.")) return { kind: "mapbox", token: mapboxToken };
  if (mapStyleUrl) return { kind: "style", url: mapStyleUrl };
  if ((await readSite()).streetMap) return { kind: "style", url: freeStreetMap };
  const detail = layerNames.filter(regionFile);
  const layers = layerNames.filter((layer) => layer in builtIn || detail.includes(layer));
  return { kind: "built-in", layers, detailed: detail.length > 0 };
}

/** A layer's GeoJSON: the region's own if there is one, or else the built-in one. */
export async function readLayer(name: string | undefined): Promise<string | null> {
  const layer = layerNames.find((known) => known === name);
  if (!layer) return null;
  const file = regionFile(layer);
  if (file) return readFile(file, "utf8");
  return builtIn[layer] ? JSON.stringify(builtIn[layer]) : null;
}
