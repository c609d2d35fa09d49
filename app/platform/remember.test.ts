import { expect, test, vi } from "vitest";
import { createAccount, createJob, createStory } from "#tests/support/factories";
import { db, transaction } from "./db.server";
import { currentMemory, remember } from "./remember.server";

const noon = new Date("2027-07-01T12:00:00Z");

test("an answer is worked out once, until its minute ends", async () => {
  await createJob();
  const workOut = vi.fn(async () => "answer");
  await Promise.all([remember("a", noon, workOut), remember("a", noon, workOut)]);
  await createAccount();
  await remember("a", new Date("2027-07-01T12:00:59Z"), workOut);
  expect(workOut).toHaveBeenCalledTimes(1);

  await remember("a", new Date("2027-07-01T12:01:00Z"), workOut);
  expect(workOut).toHaveBeenCalledTimes(2);
});

test.for(["company", "job", "story"])("any change to a %s is seen at once", async (table) => {
  const count = () =>
    remember("count", noon, () => db()[table].count({ where: { suspendedAt: null } }));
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

test("a failure is not remembered", async () => {
  await expect(remember("b", noon, () => Promise.reject(new Error("No")))).rejects.toThrow("No");
  expect(await remember("b", noon, async () => "Yes")).toBe("Yes");
});

test("what a transaction saw is not kept after it is rolled back", async () => {
  const count = () => remember("count", noon, () => db().job.count());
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
    (await (await currentMemory(noon)).records("job", ids, lookUp)).map(({ title }) => title);

  await titles([welder.id]);
  expect(await titles([rigger.id, "gone", welder.id])).toEqual([rigger.title, "Welder"]);
  await titles([welder.id, rigger.id]);
  expect(lookUp.mock.calls).toEqual([[[welder.id]], [[rigger.id, "gone"]]]);

  await db().job.update({ where: { id: welder.id }, data: { title: "Brazer" } });
  expect(await titles([welder.id])).toEqual(["Brazer"]);
});
