import { hour, londonHour, weekdayOf } from "~/lib/dates";
import type { Point } from "~/lib/geography";

export type Mode = "bus" | "rail" | "ferry";

export interface Stop extends Point {
  name: string;
}

/** The days on which some trips run. */
export interface Service {
  /** Sunday is 0. */
  weekdays: number[];
  from: string;
  to: string;
  added: string[];
  removed: string[];
}

/** The trips of one line that call at the same stops. */
export interface Route {
  /** The number on the front. */
  name: string;
  mode: Mode;
  stops: number[];
  boards: boolean[];
  alights: boolean[];
  /** One for each trip. */
  services: number[];
  /** For each trip, each stop's arrival and departure, in seconds from its day's `serviceStart`. */
  times: Int32Array;
}

export interface Timetable {
  stops: Stop[];
  services: Service[];
  routes: Route[];
}

export function runsOn({ weekdays, from, to, added, removed }: Service, day: string): boolean {
  if (removed.includes(day)) return false;
  return added.includes(day) || (from <= day && day <= to && weekdays.includes(weekdayOf(day)));
}

/** Noon less twelve hours, which is not midnight on the days that the clocks change. */
export function serviceStart(day: string): number {
  return (londonHour(day, 12).getTime() - 12 * hour) / 1000;
}

/** It ends when three quarters of its trips have, however long a few go on. */
export function daysCovered({ services, routes }: Timetable): {
  firstDay: string;
  lastDay: string;
} {
  const trips = services.map(() => 0);
  for (const route of routes)
    for (const service of route.services) trips[service] = (trips[service] ?? 0) + 1;
  const spans = services.flatMap(({ weekdays, from, to, added }, index) => {
    const days = (weekdays.length > 0 ? [from, to, ...added] : [...added]).sort();
    return days.length > 0
      ? { first: days[0] ?? "", last: days.at(-1) ?? "", trips: trips[index] ?? 0 }
      : [];
  });
  const ends = [...new Set(spans.map(({ last }) => last))].sort().map((day) => ({
    day,
    current: spans.reduce(
      (sum, span) => sum + (span.first <= day && day <= span.last ? span.trips : 0),
      0,
    ),
  }));
  const busiest = Math.max(...ends.map(({ current }) => current));
  return {
    firstDay: spans.map(({ first }) => first).sort()[0] ?? "",
    lastDay: ends.findLast(({ current }) => current >= busiest / 4)?.day ?? "",
  };
}
