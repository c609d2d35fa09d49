import type { Point } from "~/lib/geography";
import type { Pixel } from "./projection";

export interface Cluster<Pin> extends Pixel {
  pins: Pin[];
}

/** Room for a fingertip between any two marks. */
export const markGap = 44;
const largestFan = 8;

/** Spreads pins that share one spot, such as a postcode, into a ring around it. */
function fanOut<Pin>(spots: Cluster<Pin>[]): Cluster<Pin>[] {
  return spots.flatMap(({ x, y, pins }) => {
    if (pins.length === 1 || pins.length > largestFan) return { x, y, pins };
    const step = (2 * Math.PI) / pins.length;
    const radius = (markGap + 1) / (2 * Math.sin(step / 2));
    return pins.map((pin, index) => ({
      x: x + radius * Math.sin(index * step),
      y: y - radius * Math.cos(index * step),
      pins: [pin],
    }));
  });
}

/**
 * Gathers pins into marks that are at least `markGap` apart. The busiest spots keep their places
 * and absorb their neighbours, so a mark stands on a real address and never in the sea between two.
 */
export function clusterPins<Pin extends Point>(
  pins: readonly Pin[],
  toPixel: (pin: Pin) => Pixel,
  isZoomedIn: boolean,
): Cluster<Pin>[] {
  const bySpot = new Map<string, Cluster<Pin>>();
  for (const pin of pins) {
    const key = `${pin.latitude},${pin.longitude}`;
    const spot = bySpot.get(key);
    if (spot) spot.pins.push(pin);
    else bySpot.set(key, { ...toPixel(pin), pins: [pin] });
  }
  const spots = [...bySpot.values()].sort((a, b) => b.pins.length - a.pins.length);

  const clusters: Cluster<Pin>[] = [];
  for (const spot of isZoomedIn ? fanOut(spots) : spots) {
    const near = clusters.find(({ x, y }) => (x - spot.x) ** 2 + (y - spot.y) ** 2 < markGap ** 2);
    if (near) near.pins.push(...spot.pins);
    else clusters.push(spot);
  }
  // The keyboard then visits them from north to south.
  return clusters.sort((a, b) => a.y - b.y);
}
