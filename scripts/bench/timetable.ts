import { createReadStream, createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import yazl from "yazl";
import { standIn } from "./stand-in";

const [columns, rows] = [60, 50];

/** The stops are a grid over the region's towns. */
export function stopAt(stop: number): string {
  return `${(50.8 + Math.floor(stop / columns) * 0.009).toFixed(4)},${(-4.36 + (stop % columns) * 0.0115).toFixed(4)}`;
}

/** 3,000 stops and 300,000 stop times, for each of `scale`. A line runs along every row and column, both ways. */
export async function writeTimetable(path: string, scale: number): Promise<void> {
  const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
  const lines = [
    ...range(rows).map((row) => range(columns).map((column) => row * columns + column)),
    ...range(columns).map((column) => range(rows).map((row) => row * columns + column)),
  ].flatMap((stops) => [stops, stops.toReversed()]);
  const runs = 25 * scale;
  const trips = lines.flatMap((stops, line) =>
    range(runs).map((run) => ({
      id: `${line}-${run}`,
      line,
      stops,
      start: 330 + (line % 37) + Math.floor((run * 960) / runs),
    })),
  );
  const clock = (minutes: number): string =>
    `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}:00`;
  const files = {
    "stops.txt": [
      "stop_id,stop_name,stop_lat,stop_lon",
      ...range(rows * columns).map((stop) => `${stop},Stop ${stop},${stopAt(stop)}`),
    ],
    "routes.txt": ["route_id,route_type", ...lines.map((_, line) => `${line},3`)],
    "calendar.txt": [
      "service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date",
      "all,1,1,1,1,1,1,1,20200101,20901231",
    ],
    "trips.txt": [
      "trip_id,route_id,service_id",
      ...trips.map(({ id, line }) => `${id},${line},all`),
    ],
    "stop_times.txt": [
      "trip_id,stop_sequence,stop_id,arrival_time,departure_time",
      ...trips.map(({ id, stops, start }) =>
        stops
          .map(
            (stop, call) => `${id},${call},${stop},${clock(start + call)},${clock(start + call)}`,
          )
          .join("\n"),
      ),
    ],
  };
  const zip = new yazl.ZipFile();
  for (const [name, text] of Object.entries(files))
    zip.addBuffer(Buffer.from(text.join("\n")), name);
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(path));
}

/** Gives the setting that makes the site fetch such a timetable. */
export async function serveTimetable(
  folder: string,
  scale: number,
): Promise<Record<string, string>> {
  const path = join(folder, "timetable.zip");
  await writeTimetable(path, scale);
  return {
    TIMETABLE_URL: await standIn((_request, response) => createReadStream(path).pipe(response)),
  };
}
