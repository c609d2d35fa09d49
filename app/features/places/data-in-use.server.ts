import { readSite } from "~/features/site/site-state.server";
import { db } from "~/platform/db.server";
import { settings } from "~/platform/settings.server";

type OptionalData = "postcodes" | "regionDetail" | "mapbox" | "streetMap" | "timetable";

/** The optional data that this copy of the site uses, and so has to credit. */
export async function dataInUse(): Promise<Record<OptionalData, boolean>> {
  const { regionDataDir, postcodeApiUrl, mapboxToken } = settings();
  const imported = await db().postcode.findFirst({ select: { postcode: true } });
  const { places, streetMap, timetable } = await readSite();
  return {
    streetMap,
    timetable: timetable !== undefined && timetable.origin !== "demo",
    postcodes: Boolean(places ?? imported ?? regionDataDir ?? postcodeApiUrl),
    regionDetail: Boolean(regionDataDir),
    mapbox: Boolean(mapboxToken),
  };
}
