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

export function daysCovered({ services }: Timetable): { firstDay: string; lastDay: string } {
  const days = services
    .flatMap(({ weekdays, from, to, added }) =>
      weekdays.length > 0 ? [from, to, ...added] : added,
    )
    .sort();
  return { firstDay: days[0] ?? "", lastDay: days.at(-1) ?? "" };
}
