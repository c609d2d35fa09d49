import { expect, test } from "vitest";
import { visitor } from "#tests/support/person";
import { changeSettings } from "#tests/support/settings";
import { retention } from "~/lib/retention";
import { db } from "~/platform/db.server";

test("the page for companies says that joining is free, and leads to sign-up and the map", async () => {
  const page = await visitor().get("/for-makers");
  expect(page.text).toContain("Joining is free");
  expect(page.texts("main h3")).toEqual(
    expect.arrayContaining(["Inspire", "Celebrate", "Sign Up", "Create Profile"]),
  );
  expect(page.texts("main a[href='/signup/business']")).toContain("Join for free");
  expect(page.texts("main a[href='/makers-map']")).toContain("See the Makers Map");
});

test("the privacy page opens with a summary, and says who to tell and what outlives deletion", async () => {
  changeSettings({ OPERATOR_NAME: "Example Council", SAFEGUARDING_EMAIL: "safe@example.com" });
  const page = await visitor().get("/privacy");
  expect(page.texts("main h2")[0]).toBe("The short version");
  expect(page.text).toContain("Example Council runs");
  expect(page.text).toContain("12 months after it last changed");
  expect(page.text).toContain("There is one exception to deleting.");
  expect(page.texts("main a")).toEqual(
    expect.arrayContaining(["safe@example.com", "Childline", "CEOP"]),
  );
});

test("the privacy page states every period that the sweeps use", async () => {
  const table = (await visitor().get("/privacy")).texts("main td").join(" ");
  for (const [name, length] of Object.entries(retention)) {
    const unit = /[A-Z][a-z]+$/.exec(name)![0].toLowerCase();
    expect(table, name).toMatch(new RegExp(`\\b${length} ${unit}?`));
  }
});

test("optional data is credited once it is in use", async () => {
  const credits = async () => (await visitor().get("/credits")).text;
  expect(await credits()).toMatch(/OpenStreetMap.*GeoNames/);
  expect(await credits()).not.toMatch(/Royal Mail|OpenMapTiles/);

  await db().postcode.create({ data: { postcode: "EX31 1DX", latitude: 51.08, longitude: -4.06 } });
  expect(await credits()).toContain("Royal Mail");
  expect(await credits()).not.toContain("OpenMapTiles");

  changeSettings({ REGION_DATA_DIR: process.env.DATA_DIR });
  expect(await credits()).toContain("OpenMapTiles");
});
