import { afterEach, expect, test } from "vitest";
import { tasks } from "~/tasks.server";
import { db, transaction } from "./db.server";
import { defineSchedule, defineTask, installQueues, startWorker, stopWorker } from "./queue.server";

const jobs = (name) =>
  db().$queryRaw`SELECT state::text, data, output FROM pgboss.job WHERE name = ${name}`;
const schedules = () => db().$queryRaw`SELECT name, cron, timezone FROM pgboss.schedule`;

afterEach(stopWorker);

test("a job is enqueued with its transaction, and waits for a worker to start", async () => {
  const done = [];
  const task = defineTask("test-note", async ({ id }) => done.push(id));
  await installQueues([...tasks, task]);

  await transaction(() => task.enqueue({ id: "kept" }));
  const undone = transaction(async () => {
    await task.enqueue({ id: "undone" });
    throw new Error("undone");
  });
  await expect(undone).rejects.toThrow("undone");
  await task.enqueue({ id: "later" }, 3600);
  for (let id = 0; id < 10; id++) await task.enqueue({ id });
  await startWorker([task]);

  await expect.poll(() => done).toEqual(["kept", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test("a job that fails is tried again, and what it threw is not stored", async () => {
  let runs = 0;
  const fail = async () => {
    runs += 1;
    throw Object.assign(new Error("No sam@example.com"), { row: "sam@example.com" });
  };
  const task = defineTask("test-fail", fail, { retryDelay: 1, retryLimit: 1 });
  await installQueues([...tasks, task]);
  await task.enqueue({});
  await startWorker([task]);

  await expect.poll(() => jobs(task.name)).toMatchObject([{ state: "failed" }]);
  expect(runs).toBe(2);
  expect(JSON.stringify(await jobs(task.name))).not.toContain("sam@");
});

test("enqueueing a task that has no queue is an error, not a lost job", async () => {
  await expect(defineTask("test-unlisted", async () => {}).enqueue({})).rejects.toThrow("no queue");
});

test("schedules keep London time, and go when they are no longer listed", async () => {
  await installQueues([...tasks, defineSchedule("test-daily", "0 8 * * *", async () => {})]);
  expect(await schedules()).toContainEqual({
    name: "test-daily",
    cron: "0 8 * * *",
    timezone: "Europe/London",
  });

  await installQueues(tasks);
  const listed = tasks.filter(({ cron }) => cron).map(({ name }) => name);
  expect((await schedules()).map(({ name }) => name).sort()).toEqual(listed.sort());
});
