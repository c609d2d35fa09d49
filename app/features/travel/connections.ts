import { yielding } from "~/platform/yielding.server";
import type { Route } from "./timetable";

/** Backward is the same timetable with time running the other way, so that one search serves both. */
export type Direction = "forward" | "backward";

export const signOf = { forward: 1, backward: -1 };

/** Each hop of each trip from one stop to the next, in order of departure. They are columns, to save memory. */
export interface Connections {
  departs: Int32Array;
  arrives: Int32Array;
  /** A stop's position, or its complement (`~stop`) where nobody may board or alight. */
  from: Int32Array;
  to: Int32Array;
  trip: Int32Array;
}

type Visit = (departs: number, arrives: number, from: number, to: number, trip: number) => void;

async function eachHop(routes: Route[], direction: Direction, visit: Visit): Promise<void> {
  let trip = 0;
  for await (const { stops, boards, alights, times } of yielding(routes)) {
    const hops = stops.length - 1;
    for (let offset = 0; offset < times.length; offset += 2 * stops.length, trip++) {
      for (let step = 0; step < hops; step++) {
        const call = direction === "forward" ? step : hops - 1 - step;
        const on = (stops[call] ?? 0) ^ (boards[call] ? 0 : -1);
        const off = (stops[call + 1] ?? 0) ^ (alights[call + 1] ? 0 : -1);
        const departs = times[offset + 2 * call + 1] ?? 0;
        const arrives = times[offset + 2 * call + 2] ?? 0;
        if (direction === "forward") visit(departs, arrives, on, off, trip);
        else visit(-arrives, -departs, off, on, trip);
      }
    }
  }
}

/** A counting sort, which is quick, and keeps a trip's hops in order when they share a time. */
export async function connectionsOf(routes: Route[], direction: Direction): Promise<Connections> {
  let latestTime = 0;
  for await (const { times } of yielding(routes))
    latestTime = times.reduce((a, b) => Math.max(a, b), latestTime);
  const slots = new Int32Array(2 * latestTime + 1);
  await eachHop(
    routes,
    direction,
    (departs) => (slots[latestTime + departs] = (slots[latestTime + departs] ?? 0) + 1),
  );
  let count = 0;
  for (let time = 0; time < slots.length; time++) {
    const here = slots[time] ?? 0;
    slots[time] = count;
    count += here;
  }

  const column = (): Int32Array => new Int32Array(count);
  const sorted = {
    departs: column(),
    arrives: column(),
    from: column(),
    to: column(),
    trip: column(),
  };
  await eachHop(routes, direction, (departs, arrives, from, to, trip) => {
    const slot = slots[latestTime + departs] ?? 0;
    slots[latestTime + departs] = slot + 1;
    sorted.departs[slot] = departs;
    sorted.arrives[slot] = arrives;
    sorted.from[slot] = from;
    sorted.to[slot] = to;
    sorted.trip[slot] = trip;
  });
  return sorted;
}

/** The position of the first that departs at or after a time. */
export function firstFrom({ departs }: Connections, time: number): number {
  let [low, high] = [0, departs.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((departs[middle] ?? 0) < time) low = middle + 1;
    else high = middle;
  }
  return low;
}
