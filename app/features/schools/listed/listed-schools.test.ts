import { expect, test } from "vitest";
import { startService } from "#tests/support/service";
import { changeSettings } from "#tests/support/settings";
import { fetchRegion } from "~/features/region-import/fetch-region.server";
import { moveClock } from "#tests/support/clock";
import { db } from "~/platform/db.server";
import { settings } from "~/platform/settings.server";

const heading = `"URN","EstablishmentName","EstablishmentStatus (code)","EstablishmentStatus (name)","StatutoryLowAge","StatutoryHighAge","Town","Postcode","HeadLastName"`;
const faraway = Array.from(
  { length: 3000 },
  (_, n) => `${n},"Far School",1,"Open",11,16,"Leeds","LS1 1AA","Sample"`,
);
const local = [
  `100001,"St Ren\xe9e\x92s College",1,"Open",11,18,"Bideford","EX39 9ZZ","Sample"`,
  `100002,"Example Special School",3,"Open, but proposed to close",2,19,"Barnstaple","EX32 9ZZ","Sample"`,
  `100003,"Example Primary",1,"Open",4,11,"Bideford","EX39 9ZZ","Sample"`,
  `100004,"Old Grammar",2,"Closed",11,18,"Bideford","EX39 9ZZ","Sample"`,
  `100005,"Next Year's Academy",4,"Proposed to open",11,18,"Bideford","EX39 9ZZ","Sample"`,
  `100006,"Exeter Example",1,"Open",11,18,"Exeter","EX3 9ZZ","Sample"`,
];

/** Only yesterday's file is there. */
async function fetchFrom(lines: string[]) {
  moveClock(new Date("2027-03-01T09:00Z"));
  const origin = await startService(({ url }, response) => {
    if (url === "/all20270228.csv") response.end(Buffer.from(lines.join("\r\n"), "latin1"));
    else response.writeHead(404).end();
  });
  changeSettings({ SCHOOLS_URL: `${origin}/allYYYYMMDD.csv` });
  return fetchRegion(() => {}, "Schools");
}

test("the region's open schools for teenagers are loaded, and nothing else about them", async () => {
  await db().listedSchool.create({ data: { urn: "1", name: "Since closed" } });
  expect(await fetchFrom([heading, ...faraway, ...local])).toEqual([]);
  expect(await db().listedSchool.findMany({ orderBy: { urn: "asc" } })).toEqual([
    { urn: "100001", name: "St Renée’s College", town: "Bideford", postcode: "EX39 9ZZ" },
    { urn: "100002", name: "Example Special School", town: "Barnstaple", postcode: "EX32 9ZZ" },
  ]);
});

test.for([
  [["<html>Down for repairs</html>"], "no column called URN"],
  [[heading, ...faraway], "no open secondary school in the region"],
])("a bad list changes nothing, and says why (%#)", async ([lines, problem]) => {
  await db().listedSchool.create({ data: { urn: "1", name: "Kept" } });
  expect(await fetchFrom(lines)).toEqual([expect.stringContaining(problem)]);
  expect(await db().listedSchool.count()).toBe(1);
});

test("an operator who fetches the rest from their own copies is sent to no other host", () => {
  changeSettings({
    OPEN_NAMES_URL: "http://127.0.0.1/names",
    TIMETABLE_URL: "http://127.0.0.1/buses",
  });
  expect(settings().schoolsUrl).toBeUndefined();
});
