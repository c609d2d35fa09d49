import { setTimeout as sleep } from "node:timers/promises";
import PgBoss from "pg-boss";
import { singleton } from "~/lib/singleton";
import { finishBackgroundWork } from "./background.server";
import { db } from "./db.server";
import { log } from "./log.server";
import { safeError } from "./safe-error";
import { settings } from "./settings.server";
import { PooledConnection } from "./watched-connection.server";

export interface TaskOptions {
  retryLimit?: number;
  /** Seconds before the first retry. Each later wait is about twice as long. */
  retryDelay?: number;
  /** How long a run may take before it is presumed dead and tried again. */
  expireInSeconds?: number;
}

/** All that the worker needs to know about a task or a schedule. */
export interface Runnable {
  name: string;
  options: TaskOptions;
  cron?: string;
  run(data: unknown): Promise<unknown>;
}

export interface Task<Data> extends Runnable {
  run(data: Data): Promise<unknown>;
  /** Joins the caller's transaction. The data is kept for a while, so it holds ids only. */
  enqueue(data: Data, delaySeconds?: number): Promise<void>;
}

const defaults: TaskOptions = { retryLimit: 12, retryDelay: 15, expireInSeconds: 120 };
const stopWithinMs = 2000;

/** Never started and has no connections of its own, so any process can enqueue. */
const sender = new PgBoss({
  db: {
    executeSql: async (text, values) => ({
      rows: await db().$queryRawUnsafe<unknown[]>(text, ...values.map((value) => value ?? null)),
    }),
  },
});

/** Work that is retried until it succeeds, and so must be safe to repeat. List it in `tasks`. */
export function defineTask<Data extends object>(
  name: string,
  run: (data: Data) => Promise<unknown>,
  options: TaskOptions = {},
): Task<Data> {
  return {
    name,
    run,
    options: { ...defaults, ...options },
    enqueue: (data, delaySeconds) => enqueueByName(name, data, delaySeconds),
  };
}

/** For a task whose name was stored, to be run if something happens later. */
export async function enqueueByName(name: string, data: object, delaySeconds = 0): Promise<void> {
  const id = await sender.send(name, data, { startAfter: delaySeconds });
  if (!id) throw new Error(`There is no queue called ${name}. List the task, then migrate.`);
}

/**
 * Work that one server runs at the cron times, London time. A run that is missed is not made up,
 * so the work must do everything that is due by `now`, and be safe to repeat.
 */
export function defineSchedule(
  name: string,
  cron: string,
  run: (now: Date) => Promise<unknown>,
): Runnable {
  return {
    name,
    cron,
    run: () => run(new Date()),
    options: { ...defaults, retryLimit: 3, expireInSeconds: 600 },
  };
}

function connect(options: PgBoss.ConstructorOptions): PgBoss {
  const pool = {
    connectionString: settings().databaseUrl,
    Client: PooledConnection,
    max: 2,
    maxLifetimeSeconds: 600,
    connectionTimeoutMillis: 10_000,
  };
  return new PgBoss({ ...pool, ...options }).on("error", (error) =>
    log.warn({ err: error }, "the queue could not use the database"),
  );
}

/** pg-boss works out every schedule twice a minute, and each one in a named zone stalls the site for 15 ms. */
function zoneFor(cron: string): string {
  return /^\S+ \* \* \* \*$/.test(cron) ? "UTC" : "Europe/London";
}

/** Creates or updates the queue's own tables, a queue for each task, and the schedules. */
export async function installQueues(tasks: readonly Runnable[]): Promise<void> {
  const boss = await connect({ supervise: false, schedule: false }).start();
  try {
    for (const { name, cron, options } of tasks) {
      const queue = { name, retryBackoff: true, ...options };
      await boss.createQueue(name, queue);
      await boss.updateQueue(name, queue);
      if (cron) await boss.schedule(name, cron, {}, { tz: zoneFor(cron) });
    }
    for (const { name } of await boss.getSchedules()) {
      if (!tasks.some((task) => task.name === name && task.cron)) await boss.unschedule(name);
    }
  } finally {
    await boss.stop({ graceful: false });
  }
}

const worker = singleton<{ boss?: PgBoss }>("worker", () => ({}));

export async function startWorker(tasks: readonly Runnable[]): Promise<void> {
  if (worker.boss) return;
  const boss = connect({ migrate: false, maintenanceIntervalSeconds: 60, deleteAfterDays: 1 });
  worker.boss = boss;
  await boss.start();
  for (const task of tasks) {
    const pollingIntervalSeconds = task.cron ? 10 : 2;
    const workerId = await boss.work(task.name, { pollingIntervalSeconds }, async ([job]) => {
      await runJob(task, job?.data);
      // Otherwise a backlog would be cleared at one job for each poll.
      boss.notifyWorker(workerId);
    });
  }
}

async function runJob(task: Runnable, data: unknown): Promise<void> {
  try {
    await task.run(data);
  } catch (error) {
    log.error({ err: error, task: task.name }, "a task failed");
    // The queue stores what is thrown, so it must not be given the original.
    throw new Error(safeError(error).message);
  }
}

/** Gives work in hand a moment to finish. Whatever does not is picked up again later. */
export async function stopWorker(): Promise<void> {
  const { boss } = worker;
  worker.boss = undefined;
  await Promise.all([
    boss?.stop({ timeout: stopWithinMs }),
    Promise.race([finishBackgroundWork(), sleep(stopWithinMs, undefined, { ref: false })]),
  ]);
}
