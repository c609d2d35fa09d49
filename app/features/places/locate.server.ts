import { milesBetween, type Point } from "~/lib/geography";
import { parseOutcode, parsePostcode } from "~/lib/text/postcode";
import { db } from "~/platform/db.server";
import { gazetteer, isLocal, mainTowns, type Gazetteer } from "./gazetteer.server";
import { findGeocoded, type Sources } from "./geocode.server";
import { matchMisspelt, matchPlace } from "./match-place.server";
import { unlocated, type Address, type Position } from "./position";

const postcodeInText = /\b[a-z]{1,2}\d[a-z\d]?(?: ?\d[a-z]{2})?\b(?= ?(?:$|[,.)]))/i;

/** No postcode district is wider than this, so a town further away is a namesake. */
const widestDistrictInMiles = 25;

function at({ latitude, longitude }: Point, locationSource: Position["locationSource"]): Position {
  return { latitude, longitude, locationSource };
}

async function findPostcodes(
  known: Gazetteer,
  postcodes: (string | undefined)[],
): Promise<(Point | undefined)[]> {
  const wanted = postcodes.filter((postcode) => postcode !== undefined);
  if (wanted.length === 0) return [];
  const rows = await db().postcode.findMany({
    where: { postcode: { in: wanted } },
    select: { postcode: true, latitude: true, longitude: true },
  });
  const imported = new Map(rows.map((row) => [row.postcode, row]));
  return postcodes.map((postcode = "") => imported.get(postcode) ?? known.postcodes.get(postcode));
}

/** A name alone never leads outside the region, where it may be a local village's namesake. */
function findRoughly(
  known: Gazetteer,
  town: string,
  outcode: string | undefined,
): Point | undefined {
  const district = known.districts.get(outcode ?? "");
  const place = matchPlace(known, town, district) ?? matchMisspelt(known, town, mainTowns.keys());
  if (!place) return district;
  const agrees = district && milesBetween(place, district) < widestDistrictInMiles;
  return agrees || (isLocal(place) && (!district || isLocal(district))) ? place : district;
}

/**
 * The best position known without asking another server: the full postcode, else a geocoder's
 * earlier answer, else the town or the postcode's district. It never makes a point up.
 */
export async function locate(address: Address, sources?: Sources): Promise<Position> {
  const [position = unlocated] = await locateAll([address], sources);
  return position;
}

/** As `locate`, in two queries however many addresses there are. */
export async function locateAll(
  addresses: Address[],
  sources: Sources = { mapbox: true },
): Promise<Position[]> {
  const read = addresses.map(({ address, town, postcode }) => {
    const typedPostcode = postcode || (postcodeInText.exec(town ?? "")?.[0] ?? "");
    return { address, town: town ?? "", typedPostcode, postcode: parsePostcode(typedPostcode) };
  });
  const known = await gazetteer();
  const exact = await findPostcodes(
    known,
    read.map(({ postcode }) => postcode),
  );
  const geocoded = await findGeocoded(
    read.map((address, index) => (exact[index] ? {} : address)),
    sources,
  );

  return read.map(({ town, typedPostcode }, index) => {
    if (exact[index]) return at(exact[index], "postcode");
    if (geocoded[index]) return at(geocoded[index], "geocoder");
    const rough = findRoughly(known, town.replace(postcodeInText, ""), parseOutcode(typedPostcode));
    return rough ? at(rough, "approximate") : unlocated;
  });
}
