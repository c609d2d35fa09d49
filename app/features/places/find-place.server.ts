import { formatCoordinates, parseCoordinates } from "~/lib/coordinates";
import { centreOf, milesBetween, type Point } from "~/lib/geography";
import { parseOutcode, parsePostcode } from "~/lib/text/postcode";
import { plural } from "~/lib/text/text";
import { db } from "~/platform/db.server";
import { site } from "~/site";
import { gazetteer, isLocal, mainTowns, nearestTown, placeKey } from "./gazetteer.server";
import { locate } from "./locate.server";
import { matchMisspelt, matchPlace, meansWholeRegion } from "./match-place.server";
import type { Place } from "./place";
import { isExact } from "./position";

const compass = [
  "north",
  "north-east",
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
];

function whereaboutsOf(point: Point): string {
  const town = nearestTown(point);
  if (isLocal(point)) return `near ${town.name}`;
  const east = (point.longitude - town.longitude) * Math.cos((town.latitude * Math.PI) / 180);
  const direction = compass.at(
    Math.round(Math.atan2(east, point.latitude - town.latitude) / (Math.PI / 4)),
  );
  return `${plural(Math.round(milesBetween(point, town)), "mile")} ${direction} of ${town.name}`;
}

function placeAt(name: string, { latitude, longitude }: Point, approximate = false): Place {
  const point = { latitude, longitude };
  const outsideRegion = !isLocal(point);
  const whereabouts = outsideRegion || approximate ? whereaboutsOf(point) : undefined;
  return { name, ...point, approximate, outsideRegion, whereabouts };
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
      return placeAt(postcode, { latitude, longitude });
    }
  }
  const district = await findDistrict(outcode);
  return district ? placeAt(postcode ?? outcode, district, true) : null;
}

/** The place that somebody means by a postcode, a district, a name or coordinates. The region comes first. */
export async function findPlace(text: string): Promise<Place | null> {
  if (meansWholeRegion(text)) {
    return { ...placeAt(site.region, centreOf(site.bounds)), approximate: true, wholeRegion: true };
  }
  const point = parseCoordinates(text);
  if (point) return placeAt(formatCoordinates(point), point);
  const [last = text] = text.split(",").slice(-1);
  const postcode = parsePostcode(text) ?? parsePostcode(last);
  const outcode = parseOutcode(postcode ?? text);
  const coded = outcode && (await findByCode(outcode, postcode));
  if (coded && (!coded.approximate || last === text)) return coded;

  const known = await gazetteer();
  const named =
    matchPlace(known, text, coded || undefined) ?? matchMisspelt(known, text, known.localKeys);
  if (!named) return coded || null;
  const place = placeAt(named.name, named);
  if (mainTowns.has(placeKey(named.name))) return place;
  const others =
    known.places.get(placeKey(named.name))?.filter((other) => other !== named && isLocal(other)) ??
    [];
  const towns = new Set(others.map((other) => nearestTown(other).name));
  towns.delete(nearestTown(named).name);
  return {
    ...place,
    whereabouts: whereaboutsOf(named),
    namesakes: [...towns].map((town) => `${named.name}, ${town}`),
  };
}
