import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchDirectory } from "#tests/support/database";
import { createCompany, createJob } from "#tests/support/factories";
import { db } from "~/platform/db.server";
import { importPostcodeFiles } from "./import-postcodes.server";

async function file(text: string) {
  const path = join(await scratchDirectory(), "postcodes.csv");
  await writeFile(path, text);
  return path;
}

const plain = "postcode,latitude,longitude\nEX31 1DX,51.08,-4.06\n";

test.each([
  ["a plain file", plain],
  ["one with no headings", "ex311dx,51.08,-4.06"],
  ["a spreadsheet's", "Our postcodes\n\nLng;Post Code;Lat\n-4,06;EX31 1DX;51,08\n"],
  [
    "the ONS directory",
    "pcd,pcds,oseast1m,osnrth1m,lat,long\nEX311DX,EX31 1DX,1,1,51.08,-4.06\nEX311ZZ,EX31 1ZZ,,,99.999999,0.000000",
  ],
])("%s is imported, and importing it again adds nothing", async (_, text) => {
  const path = await file(text);
  await importPostcodeFiles([path]);
  expect(await importPostcodeFiles([path])).toMatchObject({ imported: 1, unreadable: 0 });
  expect(await db().postcode.findMany()).toEqual([
    { postcode: "EX31 1DX", latitude: 51.08, longitude: -4.06 },
  ]);
});

test("Code-Point Open's grid references become latitude and longitude", async () => {
  // This grid reference is Caister water tower, in Norfolk.
  const path = await file(
    '"NR305XX",10,651410,313177,"E92000001",""\n"NR305ZZ",90,0,0,"E92000001",""',
  );
  expect(await importPostcodeFiles([path])).toMatchObject({ imported: 1, unlocated: 1 });
  const [{ latitude, longitude }] = await db().postcode.findMany();
  expect(latitude).toBeCloseTo(52.65798, 4);
  expect(longitude).toBeCloseTo(1.71605, 4);
});

test("a broken first row is not taken for a title", async () => {
  const report = await importPostcodeFiles([await file("EX31,51.08,-4.06\nEX31 1DX,51.08,-4.06")]);
  expect(report.problems).toEqual([expect.stringMatching(/line 1: "EX31" is not a postcode/)]);
});

test("a row that cannot be read is named", async () => {
  const report = await importPostcodeFiles([await file(`${plain}EX31 1DY,north,-4.06`)]);
  expect(report.problems).toEqual([expect.stringMatching(/line 3: "north" and "-4.06" are not/)]);
});

test.each([
  [
    "postcode,latitude,longitude\nEX31 1DY,-4.06,51.08",
    /line 2: .* not a latitude and a longitude in the UK/,
  ],
  ["postcode,latitude,longitude\nEX31 1DY,51,01,-4,06", /line 2: it has too many values/],
  ["name,town\nForge,Bideford", /No postcodes were found/],
])("one wrong file stops them all: %j", async (text, message) => {
  await expect(importPostcodeFiles([await file(plain), await file(text)])).rejects.toThrow(message);
  expect(await db().postcode.count()).toBe(0);
});

test("importing moves what was approximate or unlocated, but not an owner's pin", async () => {
  const rough = await createCompany({ locationSource: "approximate" });
  const pinned = await createCompany({ locationSource: "pin", latitude: 51.2 });
  const following = await createJob({
    companyId: rough.id,
    location: "On site",
    followsCompany: true,
  });
  const own = await createJob({ companyId: pinned.id, postcode: "EX31 1DX" });

  await importPostcodeFiles([await file(plain)]);

  const moved = { latitude: 51.08, locationSource: "postcode", version: 1 };
  expect(await db().company.findUnique({ where: { id: rough.id } })).toMatchObject(moved);
  expect(await db().company.findUnique({ where: { id: pinned.id } })).toEqual(pinned);
  expect(await db().job.findMany({ where: { id: { in: [following.id, own.id] } } })).toMatchObject([
    moved,
    moved,
  ]);
});
