import { geocode, isWorthGeocoding } from "~/features/places/geocode.server";
import { locate } from "~/features/places/locate.server";
import { isExact, positionFields, samePosition, type Position } from "~/features/places/position";
import { found } from "~/lib/errors";
import { db, lockRow, transaction } from "~/platform/db.server";
import { defineTask } from "~/platform/queue.server";

const addressFields = { address: true, town: true, postcode: true } as const;

/**
 * Works out where a company is from its saved address, unless its owner has set a pin. A trigger moves
 * the jobs that follow it. Call it after writing the address or the pin. It is not an edit, so the
 * company's version stays as it is.
 */
export function locateCompany(companyId: string): Promise<Position> {
  return transaction(async () => {
    // A geocoder's late answer must not overwrite a pin or an address that is being saved.
    await lockRow("companies", companyId);
    const { address, town, postcode, ...saved } = found(
      await db().company.findUnique({
        where: { id: companyId },
        select: { ...addressFields, ...positionFields },
      }),
    );
    const where = { address, town, postcode };
    const position = saved.locationSource === "pin" ? saved : await locate(where);
    if (!samePosition(saved, position)) {
      await db().$executeRaw`
        UPDATE companies
        SET latitude = ${position.latitude}, longitude = ${position.longitude},
          location_source = ${position.locationSource}::"LocationSource"
        WHERE id = ${companyId}`;
    }

    if (!isExact(position) && (await isWorthGeocoding(where, new Date()))) {
      await geocodeCompany.enqueue({ companyId });
    }
    return position;
  });
}

export const geocodeCompany = defineTask<{ companyId: string }>(
  "geocode-company",
  async ({ companyId }) => {
    const address = await db().company.findUnique({
      where: { id: companyId, deletedAt: null },
      select: addressFields,
    });
    if (!address) return;
    await geocode(address, new Date());
    await locateCompany(companyId);
  },
);
