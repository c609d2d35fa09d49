import { expect, test } from "vitest";
import { visitor } from "#tests/support/person";
import { feed, loadFeed, onDisk, zipOf } from "#tests/support/region-files";
import { importTimetable } from "~/features/region-import/import-region.server";
import { readSite } from "~/features/site/site-state.server";

const ask = (query) =>
  visitor().get(
    `/api/v1/journeys?${new URLSearchParams({ from: "51.0178,-4.205", to: "Barnstaple", ...query })}`,
  );
const times = async (query) => {
  const { journey } = (await ask(query)).json;
  return journey && `${journey.leaves.slice(5, 16)} ${journey.arrives.slice(11, 16)}`;
};
const oneTrip = (...rows) => ({
  "stop_times.txt": [feed["stop_times.txt"].split("\n")[0], ...rows].join("\n"),
});
const onlyOn = (date) => ({
  "calendar.txt": undefined,
  "calendar_dates.txt": `service_id,date,exception_type\nweek,${date},1`,
});
const tuesday = "2030-01-15T";

test("a journey has its walks, its buses and three minutes to change, and is never cached", async () => {
  await loadFeed();
  const { json, headers } = await ask({
    from: "Bideford",
    to: "Braunton",
    arriveBy: `${tuesday}09:00:00Z`,
  });
  expect(headers.get("cache-control")).toBe("private, no-store");
  expect(
    json.journey.legs.map(({ mode, route, from, to, leaves }) => [
      mode,
      route,
      from,
      to,
      leaves.slice(11, 16),
    ]),
  ).toEqual([
    ["walk", null, "Bideford", "Bideford, The Quay", "07:05"],
    ["bus", "21", "Bideford, The Quay", "Barnstaple Bus Station", "07:10"],
    ["bus", "3", "Barnstaple Bus Station", "Braunton Square", "07:43"],
  ]);
  await loadFeed({ "stop_times.txt": feed["stop_times.txt"].replaceAll("07:43", "07:42") });
  expect(await times({ to: "Braunton", arriveBy: `${tuesday}09:00` })).toBeNull();
});

test.for([
  ["summer time", {}, { leaveAfter: "2030-07-16T08:00+01:00" }, "07-16T08:10 08:40"],
  ["a day that it does not run", {}, { leaveAfter: "2030-01-19T06:00" }, null],
  [
    "a day that is removed",
    { "calendar_dates.txt": "service_id,date,exception_type\nweek,20300115,2" },
    { leaveAfter: `${tuesday}06:00` },
    null,
  ],
  [
    "calendar_dates.txt alone",
    onlyOn(20300119),
    { leaveAfter: "2030-01-19T06:00" },
    "01-19T07:10 07:40",
  ],
  [
    "times past 24:00",
    { ...onlyOn(20300114), ...oneTrip("a,1,bid,24:50:00,24:50:00", "a,2,bar,25:20:00,25:20:00") },
    { leaveAfter: `${tuesday}00:30` },
    "01-15T00:50 01:20",
  ],
  [
    "the day that the clocks go forward",
    { ...onlyOn(20300331), ...oneTrip("a,1,bid,00:30:00,00:30:00", "a,2,bar,3:00:00,3:00:00") },
    { leaveAfter: "2030-03-30T23:00Z" },
    "03-30T23:30 02:00",
  ],
  [
    "no boarding",
    oneTrip("a,1,bid,08:00:00,08:00:00,1,0", "a,2,bar,08:30:00,08:30:00"),
    { leaveAfter: `${tuesday}06:00` },
    null,
  ],
  [
    "no alighting",
    oneTrip("a,1,bid,08:00:00,08:00:00", "a,2,bar,08:30:00,08:30:00,0,1"),
    { leaveAfter: `${tuesday}06:00` },
    null,
  ],
  [
    "rows out of order, with a blank time",
    oneTrip("a,10,bar,08:30:00,08:30:00", "a,9,fre,,", "a,2,bid,08:00:00,08:00:00"),
    { to: "Fremington", leaveAfter: `${tuesday}06:00` },
    "01-15T08:00 08:15",
  ],
  [
    "a trip that repeats, from outside the region",
    {
      ...oneTrip(
        "a,1,far,00:00:00,00:00:00",
        "a,2,bid,00:10:00,00:10:00",
        "a,3,bar,00:40:00,00:40:00",
      ),
      "frequencies.txt": "trip_id,start_time,end_time,headway_secs\na,10:00:00,11:00:00,1200",
    },
    { arriveBy: `${tuesday}18:00` },
    "01-15T10:50 11:20",
  ],
  [
    "a byte order mark and Windows lines",
    { "stops.txt": `\ufeff${feed["stops.txt"].replaceAll("\n", "\r\n")}` },
    { leaveAfter: `${tuesday}06:00` },
    "01-15T07:10 07:40",
  ],
])("GTFS: %s", async ([, changes, query, expected]) => {
  await loadFeed(changes);
  expect(await times(query)).toBe(expected);
});

test("the API says when an end is only roughly known, and an import counts the trips that it cannot use", async () => {
  expect(
    await loadFeed({ "stop_times.txt": feed["stop_times.txt"].replace("fre", "gone") }),
  ).toContain("Left out 1 trip");
  expect((await ask({ from: "EX39 9ZZ", arriveBy: `${tuesday}12:00` })).json.from).toMatchObject({
    approximate: true,
  });
});

const repeated = (row) => ({
  "frequencies.txt": `trip_id,start_time,end_time,headway_secs\n${row}`,
});
const replaced = (file, from, to) => ({ [file]: feed[file].replace(from, to) });
const withOwnCalendar = (changes) => ({ ...replaced("trips.txt", "week,e", "odd,e"), ...changes });
test.for([
  ["a headway of 0", 1, repeated("e,10:00:00,11:00:00,0")],
  ["a headway of a second", 1, repeated("e,00:00:00,99:00:00,1")],
  ["a period that ends before it starts", 1, repeated("e,11:00:00,10:00:00,600")],
  ["a period with no time", 1, repeated("e,,10:00:00,600")],
  ["a bad time", 1, replaced("stop_times.txt", "07:43:00", "7.43")],
  ["a bad sequence", 1, replaced("stop_times.txt", "\ne,0", "\ne,first")],
  ["a short stop time", 1, replaced("stop_times.txt", ",08:00:00,08:00:00,,", "")],
  ["a short trip", 1, replaced("trips.txt", "r3,week,e", "r3")],
  ["a bad position", 2, replaced("stops.txt", "51.10847", "north")],
  ["a bad kind of line", 2, replaced("routes.txt", "r3,3,3", "r3,3,bus")],
  [
    "a bad date",
    1,
    withOwnCalendar({
      "calendar.txt": `${feed["calendar.txt"]}\nodd,1,1,1,1,1,1,1,20200101,20300231`,
    }),
  ],
  [
    "a bad exception",
    1,
    withOwnCalendar({
      "calendar_dates.txt": "service_id,date,exception_type\nodd,20300115,3\nodd,20300116,1",
    }),
  ],
  [
    "an operator in another time zone",
    2,
    {
      "agency.txt": "agency_id,agency_timezone\nhere,Europe/London\nthere,Europe/Paris",
      "routes.txt": "route_id,route_short_name,route_type,agency_id\nr21,21,3,here\nr3,3,3,there",
    },
  ],
])("a row with %s costs only its own trips, which are counted", async ([, lost, changes]) => {
  expect(await loadFeed(changes)).toMatch(
    new RegExp(`Loaded ${6 - lost} trips.*Left out ${lost} trip`),
  );
  expect(await times({ leaveAfter: `${tuesday}06:00` })).toBe("01-15T07:10 07:40");
  expect(await times({ to: "Braunton", leaveAfter: `${tuesday}06:00` })).toBeNull();
});

test("stops far from the region are kept only with --everywhere", async () => {
  const far = oneTrip(
    "a,1,far,06:00:00,06:00:00",
    "a,2,bid,08:00:00,08:00:00",
    "a,3,bar,08:30:00,08:30:00",
  );
  expect(await loadFeed(far)).toContain("1 trip between 2 stops");
  expect(await loadFeed(far, { everywhere: true })).toContain("1 trip between 3 stops");
});

const changed = (changes) => () => zipOf({ ...feed, ...changes });
test.for([
  ["empty", async () => "", "It is empty"],
  ["cut off", async () => (await zipOf(feed)).subarray(0, 600), "not a whole zip"],
  [
    "corrupt",
    async () =>
      Buffer.from(
        (await zipOf(feed, { compress: false })).toString("latin1").replace("09:25:00", "09:26:00"),
        "latin1",
      ),
    "not a whole zip",
  ],
  ["without stop times", changed({ "stop_times.txt": undefined }), "has no stop_times.txt"],
  ["without trips", changed(oneTrip()), "no trips in or around Northern Devon"],
  ["ending in the middle of a row", changed(oneTrip("a,1,bid,")), "stops part of the way"],
  [
    "out of date",
    changed({ "calendar.txt": feed["calendar.txt"].replace("20901231", "20201231") }),
    "ran out on 31 Dec 2020",
  ],
  [
    "with a bad time",
    changed(oneTrip("a,1,bid,soon,soon")),
    'stop_times.txt, line 2: "soon" is not a time',
  ],
  [
    "mostly unreadable",
    changed(replaced("routes.txt", "r21,21,3", "r21,21,bus")),
    "Most of its trips",
  ],
  ["with an open quotation", changed(oneTrip('a,1,"bid,08:00:00,')), "never closed"],
  [
    "from another time zone",
    changed({ "agency.txt": "agency_timezone\nEurope/Paris" }),
    "Europe/Paris",
  ],
])("a file that is %s is refused, and changes nothing", async ([, make, message]) => {
  await loadFeed();
  const before = await readSite();
  const files = [await onDisk(await zipOf(feed)), await onDisk(await make())];
  await expect(importTimetable(files, {}, () => {})).rejects.toThrow(message);
  expect(await readSite()).toEqual(before);
  expect(await times({ leaveAfter: `${tuesday}06:00` })).toBe("01-15T07:10 07:40");
});

test.for([
  [{}, "either arriveBy or leaveAfter"],
  [{ arriveBy: "soon" }, "arriveBy must be a time"],
  [{ to: "Qqqq", arriveBy: `${tuesday}09:00` }, "parameter to is not"],
  [{ to: "Devon", arriveBy: `${tuesday}09:00` }, "not the whole region"],
])("the API refuses %j", async ([query, detail]) => {
  const { status, json } = await ask(query);
  expect([status, json.detail]).toEqual([400, expect.stringContaining(detail)]);
});
