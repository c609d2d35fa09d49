import type { Point } from "~/lib/geography";
import { parseOutcode, parsePostcode } from "~/lib/text/postcode";
import { db } from "~/platform/db.server";
import { gazetteer } from "./gazetteer.server";
import { locate } from "./locate.server";
import { matchMisspelt, matchPlace } from "./match-place.server";
import { isExact } from "./position";

export interface Place extends Point {
  /** As it should be written: "Barnstaple" for "barnstable". */
  name: string;
  /** Only the district of a full postcode is known, so distances from it are rough. */
  approximate: boolean;
}

async function findDistrict(outcode: string): Promise<Point | undefined> {
  const known = (await gazetteer()).districts.get(outcode);
  if (known) return known;
  // The range lets the index find the rows, whatever the database's collation makes of the space.
  const { _avg: middle } = await db().postcode.aggregate({
    where: { postcode: { gte: outcode, lte: `${outcode}ZZZ`, startsWith: `${outcode} ` } },
    _avg: { latitude: true, longitude: true },
  });
  const { latitude, longitude } = middle;
  return latitude === null || longitude === null ? undefined : { latitude, longitude };
}

async function findByCode(outcode: string, postcode: string | undefined): Promise<Place | null> {
  if (postcode) {
    const position = await locate({ postcode }, { mapbox: false });
    const { latitude, longitude } = position;
    if (isExact(position) && latitude !== null && longitude !== null) {
      return { name: postcode, latitude, longitude, approximate: false };
    }
  }
  const district = await findDistrict(outcode);
  if (!district) return null;
  const { latitude, longitude } = district;
  return { name: postcode ?? outcode, latitude, longitude, approximate: postcode !== undefined };
}

/** The place that somebody means by a postcode, a district or a name, however they spell it. */
export async function findPlace(text: string): Promise<Place | null> {
  const outcode = parseOutcode(text);
  if (outcode) return findByCode(outcode, parsePostcode(text));

  const known = await gazetteer();
  const typos = Math.min(Math.floor(text.trim().length / 4), 2);
  const place =
    matchPlace(known, text) ??
    matchMisspelt(known, text, known.localKeys, typos) ??
    (typos === 2 ? matchMisspelt(known, text, known.places.keys(), 1) : undefined);
  return place ? { ...place, approximate: false } : null;
}
