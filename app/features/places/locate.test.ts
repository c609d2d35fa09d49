import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchDirectory } from "#tests/support/database";
import { changeSettings } from "#tests/support/settings";
import { db } from "~/platform/db.server";
import { towns } from "~/site";
import { findPlace } from "./find-place.server";
import { locate } from "./locate.server";
import { unlocated } from "./position";

function roughlyAt(name) {
  const { latitude, longitude } = towns.find((town) => town.name === name);
  return { latitude, longitude, locationSource: "approximate" };
}

test("a known postcode beats the town, however it is typed", async () => {
  await db().postcode.create({ data: { postcode: "EX31 1DX", latitude: 51.1, longitude: -4.1 } });
  const exact = { latitude: 51.1, longitude: -4.1, locationSource: "postcode" };
  expect(await locate({ postcode: "ex311dx", town: "Bideford" })).toEqual(exact);
  expect(await locate({ town: "The Yard, EX31 1DX" })).toEqual(exact);
});

test.each([
  [{ town: "bideford" }, "Bideford"],
  [{ town: "Torrington, North Devon" }, "Great Torrington"],
  [{ town: "Barnstable" }, "Barnstaple"],
  [{ town: "Hybrid (two days in Ilfracombe)" }, "Ilfracombe"],
  [{ town: "Barnstaple Road, South Molton" }, "South Molton"],
  [{ town: "Newport, Barnstaple" }, "Barnstaple"],
  [{ postcode: "EX39 9ZZ", town: "Appledore" }, "Appledore"],
  [{ postcode: "EX33 9ZZ" }, "Braunton"],
  [{ postcode: "EX22 9ZZ", town: "Bradford" }, "Holsworthy"],
])("%j is roughly at %s", async (address, town) => {
  expect(await locate(address)).toEqual(roughlyAt(town));
});

test.each([
  {},
  { postcode: "ZZ99 9ZZ" },
  { postcode: "ZZ99 9ZZ", town: "Nowhere Much" },
  { town: "Remote" },
  { town: "Bideford Road" },
  { town: "Bradford, Devon" },
])("%j gets no pin", async (address) => {
  expect(await locate(address)).toEqual(unlocated);
});

test.each([
  ["Barnstable", "Barnstaple", false],
  ["ilfracoombe", "Ilfracombe", false],
  ["exeter", "Exeter", false],
  ["ex39", "EX39", true],
  ["ex39 9zz", "EX39 9ZZ", true],
])("somebody near %j is near %s", async (typed, name, approximate) => {
  expect(await findPlace(typed)).toMatchObject({ name, approximate });
});

test.each(["", "Clovelly", "ZZ99 9ZZ", "\0", "x".repeat(5000)])(
  "an unknown place is not guessed at (%#)",
  async (typed) => {
    expect(await findPlace(typed)).toBeNull();
  },
);

test("a district is the middle of its imported postcodes, and of no other's", async () => {
  await db().postcode.createMany({
    data: [
      { postcode: "EX1 1AA", latitude: 50, longitude: -3 },
      { postcode: "EX1 9ZZ", latitude: 51, longitude: -4 },
      { postcode: "EX10 1AA", latitude: 55, longitude: -1 },
    ],
  });
  expect(await findPlace("EX1")).toMatchObject({ latitude: 50.5, longitude: -3.5 });
});

test("a region's own data adds villages, postcodes and districts", async () => {
  const directory = await scratchDirectory();
  await writeFile(
    join(directory, "places.csv"),
    "name,kind,latitude,longitude\nSample Ho!,village,51.04,-4.23\n",
  );
  await writeFile(
    join(directory, "postcodes.csv"),
    "postcode,latitude,longitude\nEX39 1AA,51.01,-4.21\n",
  );
  await writeFile(
    join(directory, "outcodes.csv"),
    "outcode,latitude,longitude\nTA22,51.04,-3.54\n",
  );
  changeSettings({ REGION_DATA_DIR: directory });

  expect(await findPlace("sampel ho")).toMatchObject({ name: "Sample Ho!", longitude: -4.23 });
  expect(await locate({ postcode: "EX39 1AA" })).toMatchObject({
    latitude: 51.01,
    locationSource: "postcode",
  });
  expect(await locate({ postcode: "TA22 9ZZ" })).toMatchObject({
    longitude: -3.54,
    locationSource: "approximate",
  });
});
