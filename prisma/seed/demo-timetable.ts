import type { Route, Timetable } from "~/features/travel/timetable";
import { addDaysTo, londonDay } from "~/lib/dates";
import { found } from "~/lib/errors";
import { milesBetween } from "~/lib/geography";
import { towns } from "~/site";
import { companies, type DemoCompany } from "./content/companies";

// Fictional buses between real towns. No line here has a real one's number.

const lines: [name: string, everyMinutes: number, lastHour: number, towns: string[]][] = [
  [
    "D1",
    30,
    21,
    ["Ilfracombe", "Braunton", "Barnstaple", "Fremington", "Bideford", "Northam", "Appledore"],
  ],
  ["D2", 60, 18, ["Barnstaple", "South Molton", "Witheridge"]],
  ["D3", 60, 18, ["Bideford", "Great Torrington", "Winkleigh", "Chulmleigh"]],
  ["D4", 120, 16, ["Ilfracombe", "Combe Martin", "Lynton"]],
  ["D5", 120, 17, ["Bideford", "Holsworthy"]],
];
const minutesPerMile = 2.6;

export function demoTimetable(now: Date): Timetable {
  const sites = Object.values<DemoCompany>(companies).flatMap(({ name, town, place }) =>
    place ? { town, name: `${town}, for ${name}`, latitude: place[2], longitude: place[3] } : [],
  );
  const all = [
    ...towns.map((town) => ({ ...town, town: town.name, name: `${town.name} centre` })),
    ...sites,
  ];
  const stops = all.map(({ name, latitude, longitude }) => ({ name, latitude, longitude }));

  const routes = lines.flatMap(([name, every, lastHour, served]) => {
    const outward = served.flatMap((town) =>
      all.flatMap((stop, index) => (stop.town === town ? index : [])),
    );
    return [outward, outward.toReversed()].map((calls): Route => {
      let elapsed = 0;
      const offsets = calls.map((stop, index) => {
        const miles = milesBetween(found(stops[calls[index - 1] ?? stop]), found(stops[stop]));
        return (elapsed += Math.ceil(miles * minutesPerMile));
      });
      const starts = Array.from(
        { length: ((lastHour - 6) * 60) / every + 1 },
        (_, trip) => 6 * 60 + 10 + trip * every,
      );
      const times = starts.flatMap((start) =>
        offsets.flatMap((offset) => [start + offset, start + offset]),
      );
      const open = calls.map(() => true);
      return {
        name,
        mode: "bus",
        stops: calls,
        boards: open,
        alights: open,
        services: starts.map(() => 0),
        times: Int32Array.from(times, (minutes) => minutes * 60),
      };
    });
  });
  const from = londonDay(now);
  return {
    stops,
    routes,
    services: [
      { weekdays: [1, 2, 3, 4, 5, 6], from, to: addDaysTo(from, 730), added: [], removed: [] },
    ],
  };
}
