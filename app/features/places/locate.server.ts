import { isWithin, milesBetween, type Point } from "~/lib/geography";
import { parseOutcode, parsePostcode } from "~/lib/postcode";
import { db } from "~/platform/db.server";
import { site } from "~/site";
import { gazetteer, mainTowns } from "./gazetteer.server";
import { findGeocoded } from "./geocode.server";
import { matchMisspelt, matchPlace } from "./match-place.server";
import { type Address, type Position, unplaced } from "./position";

const postcodeInText = /\b[a-z]{1,2}\d[a-z\d]?(?: ?\d[a-z]{2})?\b(?= ?(?:$|[,.)]))/i;

/** No postcode district is wider than this, so a town further away is a namesake. */
const widestDistrictInMiles = 25;

function at({ latitude, longitude }: Point, locationSource: Position["locationSource"]): Position {
  return { latitude, longitude, locationSource };
}

async function findPostcode(postcode: string): Promise<Point | undefined> {
  const imported = await db().postcode.findUnique({
    where: { postcode },
    select: { latitude: true, longitude: true },
  });
  return imported ?? (await gazetteer()).postcodes.get(postcode);
}

async function findRoughly(town: string, outcode: string | undefined): Promise<Point | undefined> {
  const known = await gazetteer();
  const district = known.districts.get(outcode ?? "");
  const place =
    matchPlace(known, town, district) ??
    (town.length > 7 ? matchMisspelt(known, town, mainTowns.keys(), 1) : undefined);
  if (!place || !district) return place ?? district;
  const agree =
    isWithin(place, site.bounds) || milesBetween(place, district) < widestDistrictInMiles;
  return agree ? place : district;
}

/**
 * The best position known without asking another server: the full postcode, else a geocoder's
 * earlier answer, else the town or the postcode's district. It never makes a point up.
 */
export async function locate(address: Address): Promise<Position> {
  const town = address.town ?? "";
  const typedPostcode = address.postcode || (postcodeInText.exec(town)?.[0] ?? "");
  const postcode = parsePostcode(typedPostcode);

  const exact = postcode && (await findPostcode(postcode));
  if (exact) return at(exact, "postcode");
  const geocoded = await findGeocoded({ ...address, postcode });
  if (geocoded) return at(geocoded, "geocoder");
  const rough = await findRoughly(town.replace(postcodeInText, ""), parseOutcode(typedPostcode));
  return rough ? at(rough, "approximate") : unplaced;
}
