import { expect, test } from "vitest";
import { changeSettings } from "#tests/support/settings";
import { db } from "./db.server";

test("times are read as UTC, whatever options DATABASE_URL has", async () => {
  const url = new URL(process.env.DATABASE_URL);
  url.searchParams.set("options", "-c TimeZone=Europe/London");
  changeSettings({ DATABASE_URL: url.href });

  expect(await db().$queryRaw`SELECT '2027-07-01 12:00Z'::timestamptz AS noon`).toEqual([
    { noon: new Date("2027-07-01T12:00Z") },
  ]);
});
