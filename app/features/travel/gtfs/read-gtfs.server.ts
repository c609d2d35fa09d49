import { basename } from "node:path";
import { hash } from "node:crypto";
import { invariant, UserError } from "~/lib/errors";
import { isWithin, type Bounds } from "~/lib/geography";
import { copyOfCell } from "~/platform/formats/delimited-text.server";
import type { ZipFiles } from "~/platform/formats/zip.server";
import { site } from "~/site";
import type { Line } from "../network";
import type { Mode, Route, Stop, Timetable } from "../timetable";
import { BadRow, readTime, tablesOf, type ReadTable } from "./gtfs-table.server";
import { farAway, mostCalls, readCalls, tooLarge, unknownStop } from "./read-calls.server";
import { readServices } from "./read-services.server";

/** By GTFS's route types, and the hundreds of its extended ones. */
function modeOf(type: number): Mode | undefined {
  if ([3, 11].includes(type) || [2, 7, 8].includes(Math.floor(type / 100))) return "bus";
  if (type === 4 || [10, 12].includes(Math.floor(type / 100))) return "ferry";
  return type < 1000 ? "rail" : undefined;
}

/** Those that are not kept are null. */
async function readStops(read: ReadTable, area: Bounds | null): Promise<Map<string, Stop | null>> {
  const stops = new Map<string, Stop | null>();
  const needed = ["stop_id", "stop_name", "stop_lat", "stop_lon"];
  await read("stops.txt", { needed }, ([id = "", name = "", north, east]) => {
    // Only the parts of a station may have no position.
    if (!north && !east) return void stops.set(copyOfCell(id), null);
    const point = { latitude: Number(north), longitude: Number(east) };
    if (!north || !east || Number.isNaN(point.latitude + point.longitude))
      throw new BadRow(`"${north}, ${east}" is not a position.`);
    stops.set(
      copyOfCell(id),
      !area || isWithin(point, area) ? { name: copyOfCell(name), ...point } : null,
    );
  });
  return stops;
}

/** The ids of operators whose times are not London's. */
async function readOtherZones(read: ReadTable): Promise<Set<string>> {
  const zones = new Map<string, string>();
  const columns = { needed: [], optional: ["agency_id", "agency_timezone"] };
  await read("agency.txt", columns, ([id = "", zone]) => zones.set(id, zone || "Europe/London"));
  const others = [...zones].filter(([, zone]) => zone !== "Europe/London");
  if (others[0] && others.length === zones.size)
    throw new UserError(`Its times are in ${others[0][1]}, and not Europe/London.`);
  return new Set(others.map(([id]) => id));
}

async function readLines(read: ReadTable): Promise<Map<string, Line | undefined>> {
  const otherZones = await readOtherZones(read);
  const lines = new Map<string, Line | undefined>();
  const columns = {
    needed: ["route_id", "route_type"],
    optional: ["route_short_name", "route_long_name", "agency_id"],
  };
  await read("routes.txt", columns, ([id = "", type, short, long, agency = ""]) => {
    if (!/^\d+$/.test(type ?? "")) throw new BadRow(`"${type}" is not a route_type.`);
    if (otherZones.has(agency)) throw new BadRow("its operator's times are not London's.");
    const mode = modeOf(Number(type));
    lines.set(copyOfCell(id), mode && { mode, name: copyOfCell(short || long || id) });
  });
  return lines;
}

const leastHeadwaySeconds = 30;

/** By trip, the periods in which it is repeated. */
async function readRepeats(
  read: ReadTable,
  spoil: (trip: string) => void,
): Promise<Map<string, number[][]>> {
  const repeats = new Map<string, number[][]>();
  const needed = ["trip_id", "start_time", "end_time", "headway_secs"];
  await read(
    "frequencies.txt",
    { needed, spoil },
    ([id = "", start = "", end = "", headway = ""]) => {
      if (!/^\d{1,9}$/.test(headway) || Number(headway) < leastHeadwaySeconds)
        throw new BadRow(`"${headway}" is not the seconds between two buses.`);
      if (readTime(end) <= readTime(start)) throw new BadRow("it does not end after it starts.");
      const period = [readTime(start), readTime(end), Number(headway)];
      repeats.set(copyOfCell(id), [...(repeats.get(id) ?? []), period]);
    },
  );
  return repeats;
}

/** How far each run of a trip is from the times that are written for it. */
function shiftsOf(periods: number[][] | undefined, firstDeparture: number): number[] {
  return (
    periods?.flatMap(([start = 0, end = 0, headway = 1]) =>
      Array.from(
        { length: Math.ceil((end - start) / headway) },
        (_, run) => start + run * headway - firstDeparture,
      ),
    ) ?? [0]
  );
}

/** Gives each different item its position in the list, adding it when it is first met. */
function numbering<Item>(list: Item[]): (item: Item) => number {
  const positions = new Map<Item, number>();
  return (item) => {
    if (!positions.has(item)) positions.set(item, list.push(item) - 1);
    return invariant(positions.get(item), "a position");
  };
}

/** Adds the part of a GTFS zip that is in the area. Gives the number of trips that made no sense. */
export async function addFeed(
  timetable: Timetable,
  files: ZipFiles,
  area: Bounds | null,
  progress: (file: string, rows: number) => void,
): Promise<number> {
  const names = [...files.keys()].map((path) => basename(path).toLowerCase());
  const missing = ["stops.txt", "routes.txt", "trips.txt", "stop_times.txt"].find(
    (name) => !names.includes(name),
  );
  if (missing) throw new UserError(`It is not a GTFS timetable, because it has no ${missing}.`);

  let firstBadRow = "";
  const read = tablesOf(files, progress, (problem) => (firstBadRow ||= ` See ${problem}`));
  const spoilt = new Set<string>();
  const spoil = (trip: string): void => void spoilt.add(trip);
  const [services, lines, repeats] = [
    await readServices(read),
    await readLines(read),
    await readRepeats(read, spoil),
  ];
  const stops = [...(await readStops(read, area))];
  const trips = await readCalls(
    read,
    new Map(stops.map(([id, stop], index) => [id, stop ? index : farAway])),
    (id) => repeats.has(id),
    spoil,
  );

  const [stopNumber, serviceNumber] = [numbering(timetable.stops), numbering(timetable.services)];
  const routes = new Map<string, Omit<Route, "times"> & { runs: Int32Array[] }>();
  let [senseless, sound, size] = [0, 0, 0];
  await read(
    "trips.txt",
    { needed: ["trip_id", "route_id", "service_id"], spoil: () => senseless++ },
    ([id = "", lineId = "", serviceId = ""]) => {
      const all = trips.get(id)?.() ?? [];
      trips.delete(id);
      if (spoilt.has(id) || all.some(({ stop }) => stop === unknownStop)) return void senseless++;
      const calls = all.filter(({ stop }) => stop >= 0);
      if (calls.length < 2) return void sound++;
      const [line, service] = [lines.get(lineId), services.get(serviceId)];
      const times = Int32Array.from(calls.flatMap(({ arrives, departs }) => [arrives, departs]));
      if (!line || !service || times.some((time, index) => time < (times[index - 1] ?? 0)))
        return void senseless++;
      sound++;

      const pattern = {
        ...line,
        stops: calls.map(({ stop }) => stopNumber(invariant(stops[stop]?.[1], "a known stop"))),
        boards: calls.map(({ boards }) => boards),
        alights: calls.map(({ alights }) => alights),
      };
      const key = hash("sha1", JSON.stringify(pattern));
      const route = routes.get(key) ?? { ...pattern, services: [], runs: [] };
      routes.set(key, route);
      for (const shift of shiftsOf(
        repeats.get(id),
        invariant(all[0], "a trip's first call").departs,
      )) {
        if ((size += calls.length) > mostCalls) throw new UserError(tooLarge);
        route.services.push(serviceNumber(service));
        route.runs.push(shift === 0 ? times : times.map((time) => time + shift));
      }
    },
  );

  if (routes.size === 0)
    throw new UserError(
      `It has no trips${area ? ` in or around ${site.region}` : ""}.${firstBadRow}`,
    );
  // The timetable in hand is better than what would be left.
  if (senseless > sound) throw new UserError(`Most of its trips cannot be read.${firstBadRow}`);
  for (const { runs, ...route } of routes.values()) {
    const times = new Int32Array(runs.length * 2 * route.stops.length);
    for (const [trip, run] of runs.entries()) times.set(run, trip * run.length);
    timetable.routes.push({ ...route, times });
  }
  return senseless;
}
