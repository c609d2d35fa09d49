import { setImmediate } from "node:timers/promises";
import { addDaysTo, londonDay } from "~/lib/dates";
import { invariant } from "~/lib/errors";
import type { Point } from "~/lib/geography";
import { firstFrom, signOf, type Direction } from "./connections";
import type { Network } from "./network";
import { serviceStart } from "./timetable";
import type { Walk } from "./walking";
import { addEntry, lastBy, leavesAt, type Profile } from "./profile";

// The connection scan algorithm (Dibbelt, Pajor, Strasser and Wagner, 2013), counting rides. Times are
// seconds since 1970. They are negative in a backward search, where leaving and arriving swap meanings.

const changeSeconds = 3 * 60;
export const mostRides = 3;
/** A few milliseconds' work. Awaiting each hop, as `yielding` would, costs more than the hop. */
const hopsEachTurn = 10_000;

export interface Search {
  origin: Point;
  direction: Direction;
  from: number;
  until: number;
  /** Asks for every departure that is worth taking, with journeys up to this long, and not only the first arrival. */
  longest?: number;
}

/** Getting on a trip at a stop, after a walk from the origin or from the last ride. */
export interface Boarding extends Walk {
  trip: number;
  departs: number;
  after?: Ride;
}

export interface Ride {
  boarding: Boarding;
  stop: number;
  arrives: number;
}

export interface Scanned {
  profileAt(stop: number, rides: number): Profile;
  /** The last ride of one of those. A search with `longest` does not keep them. */
  rideTo(stop: number, rides: number, index: number): Ride;
}

interface Scanning extends Scanned {
  /** Scans at most so many connections, and says whether any may be left. */
  advance(hops: number): boolean;
}

interface ServiceDay {
  start: number;
  running: Uint8Array;
  /** The next connection to scan, and the first that is too late. */
  next: number;
  end: number;
  /** By trip and number of rides: the latest that anybody on board left the origin, and their boarding. */
  left: Float64Array;
  boarded: Int32Array;
}

/** Each day that has buses in the period. Yesterday's can run past midnight. */
function serviceDays(network: Network, { direction, from, until }: Search): ServiceDay[] {
  const [sign, connections] = [signOf[direction], network.connections[direction]];
  const [first = "", last = ""] = [from, until]
    .map((time) => londonDay(new Date(sign * time * 1000)))
    .sort();
  const days: ServiceDay[] = [];
  for (let day = addDaysTo(first, -4); day <= addDaysTo(last, 1); day = addDaysTo(day, 1)) {
    const start = sign * serviceStart(day);
    const [next, end] = [
      firstFrom(connections, from - start),
      firstFrom(connections, until - start + 1),
    ];
    if (next === end) continue;
    const seats = network.lines.length * mostRides;
    const [left, boarded] = [new Float64Array(seats).fill(-Infinity), new Int32Array(seats)];
    days.push({ start, next, end, left, boarded, running: network.tripsOn(day).running });
  }
  return days;
}

const none: never[] = [];

function startScan(network: Network, search: Search, lastWalks: Walk[]): Scanning {
  const { from, longest = Infinity } = search;
  const connections = network.connections[search.direction];
  const best = new Array<Profile>(network.stops.length * mostRides).fill(none);
  const boardings: Boarding[] = [];
  const profileAt: Scanned["profileAt"] = (stop, rides) =>
    best[stop * mostRides + rides - 1] ?? none;
  const rideTo: Scanned["rideTo"] = (stop, rides, index) => {
    const [arrives = 0, , boarding = 0] = profileAt(stop, rides).slice(index);
    return { stop, arrives, boarding: invariant(boardings[boarding], "a boarding") };
  };
  const byStop = (walks: Walk[]): Int32Array => {
    const times = new Int32Array(network.stops.length).fill(-1);
    for (const { stop, seconds } of walks) times[stop] = seconds;
    return times;
  };
  const [firstWalk, lastWalk] = [byStop(network.walksFrom(search.origin)), byStop(lastWalks)];
  /** By stop, the latest that anybody who could board there has left. Most hops need no more than this. */
  const latestDeparture = Float64Array.from(firstWalk, (seconds) =>
    seconds < 0 ? -Infinity : Infinity,
  );
  let { until } = search;

  function board({ left, boarded }: ServiceDay, trip: number, stop: number, departs: number): void {
    let toBeat = departs - longest - 1;
    for (let rides = 0; rides < mostRides; rides++) {
      const seat = trip * mostRides + rides;
      toBeat = Math.max(toBeat, left[seat] ?? toBeat);
      if ((latestDeparture[stop] ?? 0) <= toBeat) return;
      if (rides === 0) {
        const seconds = firstWalk[stop] ?? -1;
        const leaves = search.longest ? departs - seconds : from;
        if (seconds < 0 || from + seconds > departs || leaves <= toBeat) continue;
        left[seat] = toBeat = leaves;
        boarded[seat] = boardings.push({ stop, seconds, trip, departs }) - 1;
        continue;
      }
      for (const { stop: other, seconds } of network.changesFrom(stop)) {
        const profile = profileAt(other, rides);
        const index = lastBy(profile, departs - seconds - changeSeconds);
        if (leavesAt(profile, index) <= toBeat) continue;
        left[seat] = toBeat = leavesAt(profile, index);
        if (search.longest) continue;
        boarded[seat] =
          boardings.push({ stop, seconds, trip, departs, after: rideTo(other, rides, index) }) - 1;
      }
    }
  }

  function alight(
    { left, boarded }: ServiceDay,
    trip: number,
    stop: number,
    arrives: number,
  ): void {
    let toBeat = arrives - longest - 1;
    const walk = lastWalk[stop] ?? -1;
    // Nobody changes after their last ride, so where else it goes does not matter.
    for (let rides = 1; rides <= mostRides - (walk < 0 ? 1 : 0); rides++) {
      const seat = trip * mostRides + rides - 1;
      const leaves = left[seat] ?? -Infinity;
      if (leaves <= toBeat) continue;
      toBeat = leaves;
      let profile = profileAt(stop, rides);
      const index = lastBy(profile, arrives);
      if (leavesAt(profile, index) >= leaves) continue;
      if (profile === none) profile = best[stop * mostRides + rides - 1] = [];
      addEntry(profile, index, arrives, leaves, boarded[seat] ?? 0);

      if (walk >= 0 && !search.longest) until = Math.min(until, arrives + walk);
      if (rides === mostRides) return;
      for (const change of network.changesFrom(stop))
        latestDeparture[change.stop] = Math.max(latestDeparture[change.stop] ?? 0, leaves);
    }
  }

  const days = serviceDays(network, search);
  function advance(hops: number): boolean {
    for (let scanned = 0; scanned < hops; scanned++) {
      let day: ServiceDay | undefined;
      let departs = until + 1;
      for (const each of days) {
        const time =
          each.next < each.end ? each.start + (connections.departs[each.next] ?? 0) : Infinity;
        if (time >= departs) continue;
        day = each;
        departs = time;
      }
      if (!day) return false;

      const hop = day.next++;
      const trip = connections.trip[hop] ?? 0;
      if (!day.running[trip]) continue;
      const on = connections.from[hop] ?? 0;
      const off = connections.to[hop] ?? 0;
      const arrives = day.start + (connections.arrives[hop] ?? 0);
      if (on >= 0 && (latestDeparture[on] ?? 0) >= Math.max(from, departs - longest))
        board(day, trip, on, departs);
      if (off >= 0 && arrives <= until) alight(day, trip, off, arrives);
    }
    return true;
  }
  return { profileAt, rideTo, advance };
}

/** `lastWalks` lead to where the answer is wanted. Only their stops are sure to have every way. */
export function scan(network: Network, search: Search, lastWalks: Walk[]): Scanned {
  const scanning = startScan(network, search, lastWalks);
  scanning.advance(Infinity);
  return scanning;
}

/** The same, for a search of the whole region, which must let the site answer other people. */
export async function yieldingScan(
  network: Network,
  search: Search,
  lastWalks: Walk[],
): Promise<Scanned> {
  const scanning = startScan(network, search, lastWalks);
  while (scanning.advance(hopsEachTurn)) await setImmediate();
  return scanning;
}
