// Files in the real formats, with made-up buses. The villages are about where they really are.
import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import { toGrid } from "~/features/places/national-grid.server";
import { importTimetable } from "~/features/region-import/import-region.server";

export function zipOf(files: Record<string, string | undefined>, options = {}) {
  const zip = new yazl.ZipFile();
  for (const [name, text] of Object.entries(files))
    if (text !== undefined) zip.addBuffer(Buffer.from(text), name, options);
  zip.end();
  return buffer(zip.outputStream);
}

export async function onDisk(bytes: Buffer | string) {
  const path = join(tmpdir(), randomUUID());
  await writeFile(path, bytes);
  return { path, name: "the file" };
}

/** Each row is a name, its LOCAL_TYPE, a latitude and a longitude. */
export function openNamesZip(rows: [string, string, number, number][]) {
  const lines = rows.map(([name, kind, latitude, longitude], id) => {
    const type = { Postcode: "other", "Named Road": "transportNetwork" }[kind] ?? "populatedPlace";
    const grid = toGrid({ latitude, longitude }).map(Math.round);
    return [
      `osgb${id}`,
      "uri",
      `"${name}"`,
      "",
      "",
      "",
      type,
      kind,
      ...grid,
      ...Array(24).fill(""),
    ].join();
  });
  return zipOf({
    "Doc/OS_Open_Names_Header.csv": "ID,NAMES_URI,NAME1",
    "Data/SS42.csv": `\ufeff${lines.join("\r\n")}\r\n`,
  });
}

export const villages: Parameters<typeof openNamesZip>[0] = [
  ["Ford", "Hamlet", 50.99, -4.27],
  ["Ford", "Village", 51.19, -4.05],
  ["Burrington", "Village", 50.93, -3.94],
  ["Lynmouth", "Village", 51.23, -3.83],
  ["Mill Lane", "Named Road", 51.0, -4.0],
  ["EX39 5ZZ", "Postcode", 50.99, -4.4],
  ["Faraway", "Village", 53.0, -1.0],
];

/** The 21 runs from Bideford to Barnstaple at 7:10 and 9:10, and back at 15:10 and 17:40. The 3 meets it from Braunton. */
export const feed = {
  "agency.txt": "agency_name,agency_timezone\nExample Buses,Europe/London",
  "stops.txt": `stop_id,stop_name,stop_lat,stop_lon
bid,"Bideford, The Quay",51.0178,-4.205
fre,Fremington Inn,51.06955,-4.1366
bar,Barnstaple Bus Station,51.08022,-4.05808
bra,Braunton Square,51.10847,-4.16131
far,Somewhere Else,53,-1`,
  "routes.txt": "route_id,route_short_name,route_type\nr21,21,3\nr3,3,3",
  "calendar.txt": `service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date
week,1,1,1,1,1,0,0,20200101,20901231`,
  "trips.txt":
    "route_id,service_id,trip_id\nr21,week,a\nr21,week,b\nr21,week,c\nr21,week,d\nr3,week,e\nr3,week,f",
  "stop_times.txt": `trip_id,stop_sequence,stop_id,arrival_time,departure_time,pickup_type,drop_off_type
${[
  "a bid 07:10 fre 07:25 bar 07:40",
  "b bid 09:10 fre 09:25 bar 09:40",
  "c bar 15:10 fre 15:25 bid 15:40",
  "d bar 17:40 fre 17:55 bid 18:10",
  "e bar 07:43 bra 08:00",
  "f bra 17:15 bar 17:35",
]
  .flatMap((trip) =>
    [...trip.matchAll(/(\w+) (\d\d:\d\d)/g)].map(
      ([, stop, time], order) => `${trip[0]},${order},${stop},${time}:00,${time}:00,,`,
    ),
  )
  .join("\n")}`,
};

export async function loadFeed(changes: Record<string, string | undefined> = {}, options = {}) {
  return importTimetable([await onDisk(await zipOf({ ...feed, ...changes }))], options, () => {});
}
