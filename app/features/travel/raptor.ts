import { addDaysTo, londonDay } from "~/lib/dates";
import { found } from "~/lib/errors";
import type { Point } from "~/lib/geography";
import { signOf, type Direction, type Network } from "./network";
import { serviceStart, type Route } from "./timetable";
import type { Walk } from "./walking";

// Round-based public transit routing (Delling, Pajor and Werneck, 2012). Round k finds what k rides
// reach. Every trip of a route is tried, because real buses overtake. Times are seconds since 1970,
// and are negative in a backward search, where "leaves" and "arrives" swap their meanings.

export const changeSeconds = 3 * 60;
export const mostRides = 3;

export interface Search {
  origin: Point;
  direction: Direction;
  from: number;
  until: number;
  /** Asks for every departure that is worth taking, with journeys up to this long, and not only the first arrival. */
  longest?: number;
}

/** One way of getting to a stop, by its last ride. */
export interface Ride {
  /** From the origin. */
  leaves: number;
  route: Route;
  waiting: Waiting;
  departs: number;
  stop: number;
  arrives: number;
  rides: number;
}

/** Somebody at a stop who can board from `ready` on, after a walk from the origin or their last ride. */
interface Waiting extends Walk {
  ready: number;
  after?: Ride;
}

interface ServiceDay {
  start: number;
  running: boolean[];
}

function serviceDays(network: Network, { direction, from, until }: Search): ServiceDay[] {
  const sign = signOf[direction];
  const [first = "", last = ""] = [from, until]
    .map((time) => londonDay(new Date(sign * time * 1000)))
    .sort();
  const days: ServiceDay[] = [];
  // A day more at each end, because a service day can start an hour before or after midnight.
  for (
    let day = addDaysTo(first, -network.overnights - 1);
    day <= addDaysTo(last, 1);
    day = addDaysTo(day, 1)
  ) {
    days.push({ start: sign * serviceStart(day), running: network.running(day) });
  }
  return days;
}

const nobody: never[] = [];

/** By stop, each way there that no other beats by leaving later, arriving sooner and riding less. */
export function raptor(network: Network, search: Search): Ride[][] {
  const { origin, direction, from, until, longest } = search;
  const days = serviceDays(network, search);
  const best = network.stops.map((): Ride[] => nobody);
  let queues = network.stops.map((): Waiting[] => nobody);
  let marked = new Set<number>();

  function wait(waiting: Waiting): void {
    const queue = queues[waiting.stop] ?? nobody;
    const leaves = waiting.after?.leaves ?? from;
    if (
      queue.some(({ ready, after }) => ready <= waiting.ready && (after?.leaves ?? from) >= leaves)
    )
      return;
    queues[waiting.stop] = [...queue, waiting];
    marked.add(waiting.stop);
  }

  function isBeaten(stop: number, leaves: number, arrives: number): boolean {
    for (const other of best[stop] ?? nobody) {
      if (other.leaves >= leaves && other.arrives <= arrives) return true;
    }
    return false;
  }

  function keep(ride: Ride): void {
    const { stop, leaves, arrives, rides } = ride;
    const others = (best[stop] ?? nobody).filter(
      (other) => other.rides < rides || other.leaves > leaves || other.arrives < arrives,
    );
    others.push(ride);
    best[stop] = others;
  }

  function takeTrip(route: Route, offset: number, start: number, rides: number): void {
    const { stops, boards, alights, times } = route;
    let waiting: Waiting | undefined;
    let leaves = -Infinity;
    let departs = 0;
    for (let call = 0; call < stops.length; call++) {
      const stop = stops[call] ?? 0;
      const arrives = start + (times[offset + 2 * call] ?? 0);
      if (arrives > until) return;
      const isInTime = arrives - leaves <= (longest ?? Infinity);
      if (waiting && alights[call] && isInTime && !isBeaten(stop, leaves, arrives)) {
        keep({ leaves, route, waiting, departs, stop, arrives, rides });
      }
      if (!boards[call]) continue;
      const goes = start + (times[offset + 2 * call + 1] ?? 0);
      for (const other of queues[stop] ?? nobody) {
        const left = other.after?.leaves ?? (longest ? goes - other.seconds : from);
        if (other.ready > goes || left <= leaves) continue;
        waiting = other;
        leaves = left;
        departs = goes;
      }
    }
  }

  for (const walk of network.walksFrom(origin)) wait({ ...walk, ready: from + walk.seconds });

  for (let rides = 1; ; rides++) {
    const positions = new Set([...marked].flatMap((stop) => network.routesAt[stop] ?? []));
    for (const position of positions) {
      const route = found(network.routes[direction][position]);
      const { services, times } = route;
      const size = 2 * route.stops.length;
      for (const { start, running } of days) {
        for (let trip = 0; trip < services.length; trip++) {
          const offset = trip * size;
          const overlaps =
            start + (times[offset] ?? 0) <= until &&
            start + (times[offset + size - 1] ?? 0) >= from;
          if (overlaps && running[services[trip] ?? 0]) takeTrip(route, offset, start, rides);
        }
      }
    }
    if (rides === mostRides) return best;

    queues = network.stops.map(() => nobody);
    marked = new Set();
    for (const after of best.flat().filter((ride) => ride.rides === rides)) {
      for (const { stop, seconds } of network.changesFrom(after.stop)) {
        wait({ stop, seconds, after, ready: after.arrives + seconds + changeSeconds });
      }
    }
  }
}
