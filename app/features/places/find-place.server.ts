import { formatCoordinates, parseCoordinates } from "~/lib/coordinates";
import { centreOf, milesBetween, type Point } from "~/lib/geography";
import { parseOutcode, parsePostcode } from "~/lib/text/postcode";
import { plural } from "~/lib/text/text";
import { db } from "~/platform/db.server";
import { site, towns } from "~/site";
import {
  gazetteer,
  type Gazetteer,
  isLocal,
  mainTowns,
  nearestTown,
  placeKey,
} from "./gazetteer.server";
import { locate } from "./locate.server";
import { matchMisspelt, matchPlace } from "./match-place.server";
import { meansWholeRegion, type Place } from "./place";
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
  const [typedCode = text] =
    /\b[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}\b|\b[a-z]{1,2}\d\d?\b/i.exec(text) ?? [];
  const postcode = parsePostcode(text) ?? parsePostcode(typedCode);
  const outcode = parseOutcode(postcode ?? typedCode);
  const coded = outcode ? await findByCode(outcode, postcode) : null;
  if (coded && !coded.approximate) return coded;
  return (
    findByName(await gazetteer(), outcode ? text.replace(typedCode, " ") : text, coded) ?? coded
  );
}

/** "Clovelly Bideford" as "Clovelly, Bideford". */
function withComma(known: Gazetteer, text: string): string {
  const words = text.trim().split(/[\s,]+/, 8);
  if (known.places.has(placeKey(text))) return text;
  const cut = words.findLastIndex(
    (_, at) =>
      at > 0 &&
      [words.slice(0, at), words.slice(at)].every((part) =>
        known.places.has(placeKey(part.join(" "))),
      ),
  );
  return cut < 0 ? text : `${words.slice(0, cut).join(" ")}, ${words.slice(cut).join(" ")}`;
}

function findByName(known: Gazetteer, typed: string, district: Place | null): Place | null {
  const text = withComma(known, typed.replace(/^[\s,]+/, ""));
  const exact = matchPlace(known, text, district ?? undefined);
  const named = exact ?? matchMisspelt(known, text, known.localKeys);
  if (!named) return null;
  const key = placeKey(named.name);
  if (mainTowns.has(key)) {
    // After a village or a street that is not known, a town is only the post town.
    const [first = ""] = text.split(",");
    const isPostTown =
      district !== null ||
      (exact !== undefined && !placeKey(first).startsWith(key) && !mainTowns.has(placeKey(first)));
    return { ...placeAt(named.name, named), approximate: isPostTown };
  }
  const namesakes = (known.places.get(key) ?? [])
    .filter((other) => other !== named && isLocal(other))
    .flatMap((other) => {
      const ways = towns
        .toSorted((a, b) => milesBetween(other, a) - milesBetween(other, b))
        .map((town) => `${named.name}, ${town.name}`);
      return ways.find((way) => matchPlace(known, way) === other) ?? [];
    });
  return { ...placeAt(named.name, named), whereabouts: whereaboutsOf(named), namesakes };
}
