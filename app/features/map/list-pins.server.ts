import { listedCompanySql } from "~/features/companies/visibility.server";
import { db } from "~/platform/db.server";
import { remember } from "~/platform/remember.server";
import type { CompanyPin } from "./map-query";
import { drawnMarks, type Mark } from "./marks";
import { regionView } from "./projection";

/** The listed companies that have a place on the map: all of them, or those with these ids. */
export async function listPins(ids?: string[]): Promise<(CompanyPin & { id: string })[]> {
  const pins = await db().$queryRaw<(CompanyPin & { id: string })[]>`
    SELECT id, slug, name, latitude, longitude FROM companies
    WHERE ${listedCompanySql} AND latitude IS NOT NULL AND longitude IS NOT NULL
    ORDER BY created_at, id`;
  const wanted = ids && new Set(ids);
  return wanted ? pins.filter(({ id }) => wanted.has(id)) : pins;
}

/** Every listed company, for a `RegionMap` of the whole region whose pins lead to the Makers Map. */
export function listRegionMarks(now: Date): Promise<Mark[]> {
  return remember("region marks", now, async () => drawnMarks(await listPins(), regionView, {}));
}
