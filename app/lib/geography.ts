export interface Point {
  latitude: number;
  longitude: number;
}

/** West, south, east and north, in degrees. */
export type Bounds = readonly [number, number, number, number];

const earthRadiusInMiles = 3958.8;
const radians = Math.PI / 180;

/** As the crow flies. */
export function milesBetween(a: Point, b: Point): number {
  const haversine =
    Math.sin(((b.latitude - a.latitude) * radians) / 2) ** 2 +
    Math.cos(a.latitude * radians) *
      Math.cos(b.latitude * radians) *
      Math.sin(((b.longitude - a.longitude) * radians) / 2) ** 2;
  return 2 * earthRadiusInMiles * Math.asin(Math.sqrt(haversine));
}

export function isWithin({ latitude, longitude }: Point, bounds: Bounds): boolean {
  const [west, south, east, north] = bounds;
  return longitude >= west && longitude <= east && latitude >= south && latitude <= north;
}

export function centreOf([west, south, east, north]: Bounds): Point {
  return { latitude: (south + north) / 2, longitude: (west + east) / 2 };
}

/** The smallest bounds that hold all the points, of which there must be at least one. */
export function boundsOf(points: readonly Point[]): Bounds {
  let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { latitude, longitude } of points) {
    west = Math.min(west, longitude);
    south = Math.min(south, latitude);
    east = Math.max(east, longitude);
    north = Math.max(north, latitude);
  }
  return [west, south, east, north];
}

/** Adds a margin, in degrees of longitude and of latitude, on every side. */
export function widen([west, south, east, north]: Bounds, across: number, up: number): Bounds {
  return [west - across, south - up, east + across, north + up];
}

/** Everywhere that has a UK postcode, from the Channel Islands to Shetland. */
export const britishIsles: Bounds = [-8.7, 49.1, 1.8, 60.9];
