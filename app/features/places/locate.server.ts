import { milesBetween, type Point } from "~/lib/geography";
import { parseOutcode, parsePostcode } from "~/lib/text/postcode";
import { db } from "~/platform/db.server";
import { gazetteer, isLocal, mainTowns } from "./gazetteer.server";
import { findGeocoded, type Sources } from "./geocode.server";
import { matchMisspelt, matchPlace } from "./match-place.server";
import { type Address, type Position, unlocated } from "./position";

const postcodeInText = /\b[a-z]{1,2}\d[a-z\d]?(?: ?\d[a-z]{2})?\b(?= ?(?:$|[,.)]))/i;

/** No postcode district is wider than this, so a town further away is a namesake. */
const widestDistrictInMiles = 25;

function at({ latitude, longitude }: Point, locationSource: Position["locationSource"]): Position {
  return { latitude, longitude, locationSource };
}

async function findPostcodes(postcodes: (string | undefined)[]): Promise<(Point | undefined)[]> {
  const wanted = postcodes.filter((postcode) => postcode !== undefined);
  if (wanted.length === 0) return [];
  const rows = await db().postcode.findMany({
    where: { postcode: { in: wanted } },
    select: { postcode: true, latitude: true, longitude: true },
  });
  const imported = new Map(rows.map((row) => [row.postcode, row]));
  const known = await gazetteer();
  return postcodes.map((postcode = "") => imported.get(postcode) ?? known.postcodes.get(postcode));
}

async function findRoughly(town: string, outcode: string | undefined): Promise<Point | undefined> {
  const known = await gazetteer();
  const district = known.districts.get(outcode ?? "");
  const place =
    matchPlace(known, town, district) ??
    (town.length > 7 ? matchMisspelt(known, town, mainTowns.keys(), 1) : undefined);
  if (!place || !district) return place ?? district;
  const agree = isLocal(place) || milesBetween(place, district) < widestDistrictInMiles;
  return agree ? place : district;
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
  const exact = await findPostcodes(read.map(({ postcode }) => postcode));
  const geocoded = await findGeocoded(
    read.map((address, index) => (exact[index] ? {} : address)),
    sources,
  );

  return Promise.all(
    read.map(async ({ town, typedPostcode }, index) => {
      if (exact[index]) return at(exact[index], "postcode");
      if (geocoded[index]) return at(geocoded[index], "geocoder");
      const outcode = parseOutcode(typedPostcode);
      const rough = await findRoughly(town.replace(postcodeInText, ""), outcode);
      return rough ? at(rough, "approximate") : unlocated;
    }),
  );
}
