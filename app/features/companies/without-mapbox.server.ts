import { db } from "~/platform/db.server";
import { locateAll } from "~/features/places/locate.server";
import type { Position } from "~/features/places/position";

/**
 * Mapbox's terms keep its points to its own maps, and forbid passing them on. Whatever else shows
 * where a company is gets the best position that is known without them.
 */
export async function withoutMapbox<Company extends Position & { id: string }>(
  companies: Company[],
): Promise<Company[]> {
  const geocoded = companies.filter(({ locationSource }) => locationSource === "geocoder");
  if (geocoded.length === 0) return companies;
  const addresses = await db().company.findMany({
    where: { id: { in: geocoded.map(({ id }) => id) } },
    select: { id: true, address: true, town: true, postcode: true },
  });
  const positions = await locateAll(addresses, { mapbox: false });
  const byId = new Map(addresses.map(({ id }, index) => [id, positions[index]]));
  return companies.map((company) => ({ ...company, ...byId.get(company.id) }));
}
