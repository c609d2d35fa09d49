import { expect, test, vi } from "vitest";
import { moveClock } from "#tests/support/clock";
import { createAccount, createJob, createStory } from "#tests/support/factories";
import { listLatestStories } from "~/features/stories/list-stories.server";
import { db, transaction } from "../db.server";
import { cached, cachedRecords, withRequestCache } from "./cache.server";

const noon = new Date("2027-07-01T12:00:00Z");

test("an answer is worked out once, until a story is due or London's day ends", async () => {
  await createStory({ publishedAt: new Date("2027-07-01T15:30:00Z") });
  const load = vi.fn(() => listLatestStories(1, noon));
  const timesBy = async (time) => {
    await cached("a", new Date(`2027-07-01T${time}Z`), load);
    return load.mock.calls.length;
  };
  await Promise.all([timesBy("12:00"), timesBy("12:00")]);
  await createAccount();

  expect(await timesBy("15:29:59")).toBe(1);
  expect(await timesBy("15:30")).toBe(2);
  expect(await timesBy("22:59:59")).toBe(2);
  expect(await timesBy("23:00")).toBe(3);
});

test("what was begun before a change, or for before a deadline, is not kept after it", async () => {
  const say = (words, now) => cached("c", now, async () => words);
  await cached("c", noon, async () => (await createJob()).title);
  expect(await say("After", noon)).toBe("After");

  const midnight = new Date("2027-07-01T23:00:00Z");
  moveClock(midnight);
  await withRequestCache(() => say("Yesterday", noon));
  expect(await say("Today", midnight)).toBe("Today");
});

test.for(["company", "job", "story"])("any change to a %s is seen at once", async (table) => {
  const count = () =>
    cached("count", noon, () => db()[table].count({ where: { suspendedAt: null } }));
  expect(await count()).toBe(0);
  await createStory({ companyId: (await createJob()).companyId });
  expect(await count()).toBe(1);
  await transaction(() => db()[table].updateMany({ data: { suspendedAt: noon } }));
  expect(await count()).toBe(0);
  await db()[table].updateMany({ data: { suspendedAt: null } });
  expect(await count()).toBe(1);
  await db()[table].deleteMany();
  expect(await count()).toBe(0);
});

test("a failure is not cached", async () => {
  await expect(cached("b", noon, () => Promise.reject(new Error("No")))).rejects.toThrow("No");
  expect(await cached("b", noon, async () => "Yes")).toBe("Yes");
});

test("what a transaction saw is not kept after it is rolled back", async () => {
  const count = () => cached("count", noon, () => db().job.count());
  const undone = transaction(async () => {
    await createJob();
    expect(await count()).toBe(1);
    throw new Error("Undo");
  });
  await expect(undone).rejects.toThrow("Undo");
  expect(await count()).toBe(0);
});

test("only the records that it lacks are looked up, until one of them changes", async () => {
  const [welder, rigger] = [await createJob({ title: "Welder" }), await createJob()];
  const lookUp = vi.fn((ids) => db().job.findMany({ where: { id: { in: ids } } }));
  const titles = async (ids) =>
    (await cachedRecords("job", ids, noon, lookUp)).map(({ title }) => title);

  await titles([welder.id]);
  expect(await titles([rigger.id, "gone", welder.id])).toEqual([rigger.title, "Welder"]);
  await titles([welder.id, rigger.id]);
  expect(lookUp.mock.calls).toEqual([[[welder.id]], [[rigger.id, "gone"]]]);

  await db().job.update({ where: { id: welder.id }, data: { title: "Brazer" } });
  expect(await titles([welder.id])).toEqual(["Brazer"]);
});
