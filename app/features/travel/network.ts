import { LRUCache } from "lru-cache";
import { day } from "~/lib/dates";
import { found } from "~/lib/errors";
import type { Point } from "~/lib/geography";
import { runsOn, type Route, type Stop, type Timetable } from "./timetable";
import { longestChange, stopFinder, type Walk } from "./walking";

/** Backward is the same timetable with time running the other way, so that one search serves both. */
export type Direction = "forward" | "backward";

export const signOf = { forward: 1, backward: -1 };

/** A timetable, made ready to search. */
export interface Network {
  stops: Stop[];
  routes: Record<Direction, Route[]>;
  /** By stop, the positions of the routes that call there. */
  routesAt: number[][];
  /** The most days after its own that any trip runs into. */
  overnights: number;
  walksFrom(point: Point): Walk[];
  changesFrom(stop: number): Walk[];
  /** By service, whether it runs. */
  running(day: string): boolean[];
  tripsOn(day: string): number;
}

function mirror(route: Route): Route {
  return {
    ...route,
    stops: route.stops.toReversed(),
    boards: route.alights.toReversed(),
    alights: route.boards.toReversed(),
    services: route.services.toReversed(),
    times: route.times.toReversed().map((time) => -time),
  };
}

function memo<Key extends string | number, Value extends object>(
  max: number,
  workOut: (key: Key) => Value,
): (key: Key) => Value {
  const known = new LRUCache<Key, Value>({ max, memoMethod: workOut });
  return (key) => known.memo(key);
}

export function networkOf({ stops, services, routes }: Timetable): Network {
  const routesAt = stops.map((): number[] => []);
  const trips = services.map(() => 0);
  let latest = 0;
  for (const [position, route] of routes.entries()) {
    for (const stop of new Set(route.stops)) routesAt[stop]?.push(position);
    for (const [trip, service] of route.services.entries()) {
      trips[service] = (trips[service] ?? 0) + 1;
      latest = Math.max(latest, route.times[2 * route.stops.length * (trip + 1) - 1] ?? 0);
    }
  }
  const walksFrom = stopFinder(stops);
  const running = memo(60, (day: string) => services.map((service) => runsOn(service, day)));
  return {
    stops,
    routes: { forward: routes, backward: routes.map(mirror) },
    routesAt,
    overnights: Math.floor((latest * 1000) / day),
    walksFrom,
    changesFrom: memo(stops.length + 1, (stop: number) =>
      walksFrom(found(stops[stop]), longestChange),
    ),
    running,
    tripsOn: (day) =>
      running(day).reduce((sum, runs, service) => sum + (runs ? (trips[service] ?? 0) : 0), 0),
  };
}
