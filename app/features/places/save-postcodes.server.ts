import type { Point } from "~/lib/geography";
import { db } from "~/platform/db.server";

export async function savePostcodes(points: Map<string, Point>): Promise<void> {
  const rows = [...points].map(([postcode, { latitude, longitude }]) => ({
    postcode,
    latitude,
    longitude,
  }));
  await db().$executeRaw`
    INSERT INTO postcodes (postcode, latitude, longitude)
    SELECT * FROM json_to_recordset(${JSON.stringify(rows)}::json)
      AS given (postcode text, latitude float8, longitude float8)
    ON CONFLICT (postcode) DO UPDATE SET latitude = excluded.latitude, longitude = excluded.longitude
    WHERE (postcodes.latitude, postcodes.longitude) <> (excluded.latitude, excluded.longitude)`;
}
