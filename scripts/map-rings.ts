import type { Bounds } from "../app/lib/geography";

type Coordinates = [longitude: number, latitude: number];
export type Ring = Coordinates[];

/** Keeps the part of a ring on one side of a line: `side` is 1 for above it and -1 for below. */
function clipToLine(ring: Ring, axis: 0 | 1, limit: number, side: 1 | -1): Ring {
  const isKept = (point: Coordinates): boolean => (point[axis] - limit) * side >= 0;
  return ring.flatMap((point, index) => {
    const previous = ring.at(index - 1) ?? point;
    const kept = isKept(point) ? [point] : [];
    if (isKept(point) === isKept(previous)) return kept;
    const share = (limit - previous[axis]) / (point[axis] - previous[axis]);
    const crossing: Coordinates = [
      previous[0] + (point[0] - previous[0]) * share,
      previous[1] + (point[1] - previous[1]) * share,
    ];
    return [crossing, ...kept];
  });
}

/** Sutherland–Hodgman clipping. */
export function clipRing(ring: Ring, [west, south, east, north]: Bounds): Ring {
  const across = clipToLine(clipToLine(ring, 0, west, 1), 0, east, -1);
  return clipToLine(clipToLine(across, 1, south, 1), 1, north, -1);
}

function distanceFromLine(
  [x, y]: Coordinates,
  [ax, ay]: Coordinates,
  [bx, by]: Coordinates,
): number {
  const length = Math.hypot(bx - ax, by - ay);
  if (length === 0) return Math.hypot(x - ax, y - ay);
  return Math.abs((bx - ax) * (ay - y) - (ax - x) * (by - ay)) / length;
}

/** Douglas–Peucker simplification, with a tolerance that may differ from point to point. */
export function simplifyRing(ring: Ring, tolerance: (point: Coordinates) => number): Ring {
  const [first, last] = [ring[0], ring.at(-1)];
  if (!first || !last || ring.length < 3) return ring;
  const excess = ring
    .slice(1, -1)
    .map((point) => distanceFromLine(point, first, last) - tolerance(point));
  const worst = Math.max(...excess);
  if (worst <= 0) return [first, last];
  const split = excess.indexOf(worst) + 1;
  return [
    ...simplifyRing(ring.slice(0, split + 1), tolerance).slice(0, -1),
    ...simplifyRing(ring.slice(split), tolerance),
  ];
}
