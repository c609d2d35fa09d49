import { expect, test } from "vitest";
import { moveClockBy } from "#tests/support/clock";
import { db, transaction } from "./db.server";
import { purgeRateLimits, withinLimit } from "./rate-limit.server";

const once = { name: "once", points: 1, seconds: 60 };

test("twenty tries at once get exactly the allowance", async () => {
  const tries = Array.from({ length: 20 }, () => withinLimit({ ...once, points: 5 }, "sam"));
  expect((await Promise.all(tries)).filter(Boolean)).toHaveLength(5);
});

test("each limit and key is counted apart, and no key is stored", async () => {
  expect(await withinLimit(once, "sam@example.com")).toBe(true);
  expect(await withinLimit(once, "ada@example.com")).toBe(true);
  expect(await withinLimit({ ...once, name: "other" }, "sam@example.com")).toBe(true);
  expect((await db().rateLimit.findMany()).map(({ key }) => key).join()).not.toContain("example");
});

test("the allowance returns when the period ends, however often it was refused", async () => {
  await withinLimit(once, "sam");
  moveClockBy(50_000);
  expect(await withinLimit(once, "sam")).toBe(false);
  moveClockBy(10_001);
  expect(await withinLimit(once, "sam")).toBe(true);
});

test("a try is part of the transaction that makes it", async () => {
  const undone = transaction(async () => {
    await withinLimit(once, "sam");
    throw new Error("undone");
  });
  await expect(undone).rejects.toThrow("undone");
  expect(await transaction(() => withinLimit(once, "sam"))).toBe(true);
  expect(await withinLimit(once, "sam")).toBe(false);
});

test("the sweep removes only counts whose period is over", async () => {
  await withinLimit(once, "sam");
  await withinLimit({ name: "long", points: 1, seconds: 3600 }, "sam");
  await purgeRateLimits(new Date(Date.now() + 61_000));
  expect(await db().rateLimit.findMany()).toMatchObject([{ key: expect.stringMatching(/^long/) }]);
});
