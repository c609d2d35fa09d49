import { expect, test } from "vitest";
import { moveClockBy } from "#tests/support/clock";
import { createAdmin } from "#tests/support/factories";
import { entries, openJobs, startFeed } from "#tests/support/sources";
import { signedIn } from "#tests/support/person";
import { startService } from "#tests/support/service";
import { day } from "~/lib/dates";
import { askService } from "~/platform/ask-service.server";
import { db } from "~/platform/db.server";

const sourcesPage = async () => (await signedIn(await createAdmin())).get("/admin/sources");

test("a feed that halves on each run is held, until an admin agrees", async () => {
  const feed = await startFeed();
  const open = [];
  for (const count of [30, 15, 8, 1]) {
    await feed.run(entries(count));
    open.push((await openJobs()).length);
    moveClockBy(day);
  }
  expect(open).toEqual([30, 15, 15, 15]);
  const page = await (await sourcesPage()).submit({}, { button: "That is right: close 14 jobs" });
  expect(page.text).not.toContain("That is right");
  expect([await feed.run(), (await openJobs()).length]).toEqual(["1 unchanged.", 1]);
});

test("a busy feed whose jobs come and go is not held", async () => {
  const feed = await startFeed();
  await feed.run(entries(12));
  for (const gone of [5, 10, 15, 20])
    expect(await feed.run(entries(12 + gone).slice(gone))).toBe("5 new, 5 closed, 7 unchanged.");
});

test.for([
  ["descriptions", { description: "" }],
  ["pay", { salary: undefined }],
  ["employers", { company: undefined }],
  ["places", { city: undefined, postalcode: undefined }],
])(
  "when all of a feed's %s turn blank, its jobs are kept until an admin agrees",
  async ([, blank]) => {
    const feed = await startFeed();
    const salary = "£13 per hour";
    await feed.run(entries(6, () => ({ salary })));
    const jobs = () => db().job.findMany({ orderBy: { id: "asc" } });
    const before = await jobs();
    await feed.run(entries(6, () => ({ salary, ...blank })));
    expect(await feed.run()).toContain("of 6 jobs turned blank");
    expect(await jobs()).toEqual(before);
    const page = await (
      await sourcesPage()
    ).submit({}, { button: "That is right: take the blanks in 6 jobs" });
    expect([page.text, await feed.run()]).toEqual([
      expect.stringContaining("6 changed"),
      "6 unchanged.",
    ]);
  },
);

test("one description among many may turn blank", async () => {
  const feed = await startFeed();
  await feed.run(entries(6));
  expect(await feed.run(entries(6, (number) => (number ? {} : { description: "" })))).toBe(
    "1 changed, 5 unchanged.",
  );
});

test.for(["has emptied", "has emptied and run again"])(
  "agreeing to close 12 jobs closes those 12, though the feed %s since",
  async (since) => {
    const feed = await startFeed();
    await feed.run(entries(20));
    await feed.run(entries(8));
    const page = await sourcesPage();
    await (since === "has emptied" ? feed.serve([]) : feed.run([]));
    await page.submit({}, { button: "That is right: close 12 jobs" });
    expect((await openJobs()).map(({ title }) => title)).toEqual(
      entries(8).map(({ title }) => title),
    );
  },
);

test("a held job that has come back is not closed", async () => {
  const feed = await startFeed();
  await feed.run(entries(20));
  await feed.run(entries(8));
  const page = await sourcesPage();
  await feed.run(entries(20));
  await page.submit({}, { button: "That is right: close 12 jobs" });
  expect(await openJobs()).toHaveLength(20);
});

test.for(["31536000", "Sat, 01 Jan 2089 00:00:00 GMT", "9".repeat(30)])(
  "Retry-After: %s is heeded for a day",
  async (wait) => {
    const url = await startService((_, response) =>
      response.writeHead(429, { "retry-after": wait }).end(),
    );
    const { until } = await askService(url, () => fetch(url)).catch((error) => error);
    expect((until - Date.now()) / day).toBeCloseTo(1);
  },
);

test("a source that was told to wait for a year runs again after a day", async () => {
  const feed = await startFeed();
  await db().source.updateMany({
    data: { lastRunAt: new Date(), notBefore: new Date(Date.now() + 365 * day) },
  });
  expect(await feed.run(entries(1))).toContain("wait until");
  moveClockBy(day + 1000);
  expect(await feed.run()).toBe("1 new.");
});

test("removing a feed first counts the jobs that will close, and those that will stay", async () => {
  const [first, second] = [await startFeed("First"), await startFeed("Second")];
  await first.run(entries(5));
  await second.run(entries(2));
  const jobs = await openJobs();
  const page = await (await sourcesPage()).follow("Remove: First");
  expect(page.text).toContain("This closes 3 open jobs. Another source keeps 2 jobs open.");
  expect(await openJobs()).toEqual(jobs);
  await page.submit({}, { button: "Remove, and close 3 jobs" });
  expect(await openJobs()).toEqual(jobs.slice(0, 2));
});
