import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { moveClockBy } from "#tests/support/clock";
import { createAdmin } from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { feed, loadFeed, openNamesZip, villages, zipOf } from "#tests/support/region-files";
import { startService } from "#tests/support/service";
import { changeSettings } from "#tests/support/settings";
import {
  fetchRegion,
  fetchRegionLater,
  refreshTimetable,
} from "~/features/region-import/fetch-region.server";
import { readSite } from "~/features/site/site-state.server";
import { day } from "~/lib/dates";
import { db } from "~/platform/db.server";

async function standIn({ md5, cutOff = false, busyOnce = false } = {}) {
  const [names, buses] = [await openNamesZip(villages), await zipOf(feed)];
  const origin = await startService(({ url }, response) => {
    if (url === "/downloads") {
      const csv = {
        format: "CSV",
        url: `${origin}/downloads?redirect`,
        md5: md5 ?? hash("md5", names),
      };
      response
        .writeHead(200, { "content-type": "application/json" })
        .end(JSON.stringify([{ format: "GML 3" }, csv]));
    } else if (url === "/downloads?redirect")
      response.writeHead(307, { location: "/names.zip" }).end();
    else if (url === "/names.zip") response.end(names);
    else if (busyOnce) busyOnce = !response.writeHead(429, { "retry-after": "0" }).end();
    else if (cutOff)
      response
        .writeHead(200, { "content-length": buses.length })
        .write(buses.subarray(0, 99), () => response.destroy());
    else response.end(buses);
  });
  changeSettings({ OPEN_NAMES_URL: `${origin}/downloads`, TIMETABLE_URL: `${origin}/gtfs/` });
}

const queued = async () =>
  (await db().$queryRaw`SELECT data FROM pgboss.job WHERE name = 'fetch-region'`).map(
    ({ data }) => data,
  );

test("the console's button fetches both, once however often it is pressed", async () => {
  await standIn({ busyOnce: true });
  const admin = await signedIn(await createAdmin());
  for (const page of [await admin.get("/admin/setup"), await admin.get("/admin/setup")]) {
    expect((await page.submit({}, { button: "Fetch places, buses and schools" })).text).toContain(
      "Fetching now",
    );
  }
  expect(await queued()).toEqual([{}]);
  await fetchRegionLater.run({});
  expect((await admin.get("/admin/setup")).text).toMatch(
    /4 places loaded.*runs out on 31 Dec 2090. It is refreshed weekly/,
  );
  expect((await visitor().get("/credits")).text).toMatch(/Ordnance Survey.*Bus Open Data Service/);
});

test.for([
  [{ md5: "0" }, /^Places: .* does not match its checksum/, "timetable", "places"],
  [{ cutOff: true }, /^Timetable: The download was cut off/, "places", "timetable"],
])(
  "with %j, that part is left as it was and the other is loaded",
  async ([fault, problem, loaded, left]) => {
    await standIn(fault);
    const problems = await fetchRegion(() => {});
    expect(problems).toEqual([expect.stringMatching(problem)]);
    expect(Object.keys(await readSite())).toContain(loaded);
    expect(Object.keys(await readSite())).not.toContain(left);
    expect((await (await signedIn(await createAdmin())).get("/admin/setup")).text).toContain(
      problems[0],
    );
  },
);

test.for([
  [true, 6, 0],
  [true, 7, 1],
  [false, 30, 0],
])(
  "a timetable (fetched: %s) that is %i days old is refreshed %i times",
  async ([fetched, days, times]) => {
    await loadFeed({}, { fetched });
    moveClockBy(days * day);
    await refreshTimetable(new Date());
    expect(await queued()).toHaveLength(times);
  },
);

test("one press turns on the street map, and the content policy and privacy page follow", async () => {
  const mentions = async () => {
    const [map, privacy] = [await visitor().get("/makers-map"), await visitor().get("/privacy")];
    return [map.headers.get("content-security-policy"), map.body, privacy.text].map((text) =>
      text.includes("tiles.openfreemap.org"),
    );
  };
  expect(await mentions()).toEqual([false, false, false]);
  const admin = await signedIn(await createAdmin());
  const page = await (
    await admin.get("/admin/setup")
  ).submit({}, { button: "Turn the street map on" });
  expect(await mentions()).toEqual([true, true, true]);
  await page.submit({}, { button: "Turn the street map off" });
  expect(await mentions()).toEqual([false, false, false]);
});
