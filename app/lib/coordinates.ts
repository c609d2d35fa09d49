import { britishIsles, isWithin, type Point } from "./geography";

const pair = /^\(?(\d{1,2}(?:\.\d+)?)°?\s*N?[,\s]+(-?\d(?:\.\d+)?)°?\s*([EW])?\)?$/i;

/** Reads "51.08, -4.06" or "51.08° N, 4.06° W", as map apps copy them. It must be in the UK. */
export function parseCoordinates(text: string): Point | undefined {
  const [, north, across, side] = pair.exec(text.trim().replace("−", "-")) ?? [];
  const longitude = side?.toUpperCase() === "W" ? -Math.abs(Number(across)) : Number(across);
  const point = { latitude: Number(north), longitude };
  return isWithin(point, britishIsles) ? point : undefined;
}

/** To about a metre. */
export function formatCoordinates({ latitude, longitude }: Point): string {
  return `${latitude.toFixed(5)},${longitude.toFixed(5)}`;
}
