import { expect, test } from "vitest";
import { changeSettings } from "#tests/support/settings";
import { withConnection } from "../../server/database/connect";
import { db } from "./db.server";

test("times are read as UTC, whatever zone a connection starts in", async () => {
  const url = new URL(process.env.DATABASE_URL);
  url.searchParams.set("options", "-c TimeZone=Europe/London");
  changeSettings({ DATABASE_URL: url.href });
  // The embedded database ignores those options, but all of its connections share one session.
  await withConnection(url.href, (client) => client.query("SET TimeZone = 'Europe/London'"));

  expect(
    await db().$queryRaw`
      SELECT current_setting('TimeZone') AS zone, '2027-07-01 12:00Z'::timestamptz AS noon`,
  ).toEqual([{ zone: "UTC", noon: new Date("2027-07-01T12:00Z") }]);
});
