// The cache of what is public. docs/contributors/caching.md says what is in it, and what empties it.
import { AsyncLocalStorage } from "node:async_hooks";
import { setImmediate } from "node:timers/promises";
import { lastDayToReach, londonHour } from "~/lib/dates";
import { singleton } from "~/lib/singleton";
import { db, inTransaction, Prisma } from "../db.server";
import { createStore, type CacheOptions, type CacheStore } from "./store.server";

/** What is public stays the same from one change to the next, and one store serves for that long. */
interface CacheGeneration {
  /** The last transaction that changed something public. Triggers note it. */
  change: string;
  /** The last time that the clock did: midnight, or a time in one of `timedColumns`. */
  since: number;
  store: CacheStore;
}

interface Check {
  startedAt: number;
  generation: Promise<CacheGeneration>;
}

const latest = singleton<{ generation?: CacheGeneration; check?: Check }>("cache", () => ({}));
const requests = singleton(
  "request cache",
  () => new AsyncLocalStorage<{ lagMs: number; generation?: Promise<CacheGeneration> }>(),
);

const timedColumns = singleton("timed columns", () => new Map<string, string>());

/** For a column of times at which rows become public, with no change for a trigger to note. */
export function emptyCacheAtTimesIn(table: string, column: string): void {
  timedColumns.set(table, column);
}

async function findGeneration(now: Date): Promise<CacheGeneration> {
  const lastTimes = [...timedColumns].map(([table, column]) => {
    const [rows, time] = [Prisma.raw(table), Prisma.raw(column)];
    return Prisma.sql`(SELECT max(${time}) FROM ${rows} WHERE ${time} <= ${now})`;
  });
  const [{ change, due }] = await db().$queryRaw<[{ change: string; due: Date | null }]>`
    SELECT transaction_id::text AS change, greatest(${Prisma.join([Prisma.raw("NULL"), ...lastTimes])}) AS due
    FROM cache.last_change`;
  const since = Math.max(Number(londonHour(lastDayToReach(0, now), 0)), Number(due));
  if (latest.generation?.change !== change || latest.generation.since !== since)
    latest.generation = { change, since, store: createStore() };
  return latest.generation;
}

/** Requests share a check for changes that is recent enough for them, or that has yet to start. */
function sharedCheck(lagMs: number): Promise<CacheGeneration> {
  if (latest.check && latest.check.startedAt > performance.now() - lagMs)
    return latest.check.generation;
  const check: Check = {
    startedAt: Infinity,
    generation: setImmediate().then(() => {
      check.startedAt = performance.now();
      return findGeneration(new Date());
    }),
  };
  latest.check = check;
  return check.generation;
}

async function currentStore(now: Date): Promise<CacheStore> {
  // A transaction sees changes of its own, which nobody else may be shown.
  if (inTransaction()) return createStore();
  const request = requests.getStore();
  const { since, store } = await (request
    ? (request.generation ??= sharedCheck(request.lagMs))
    : findGeneration(now));
  // What is loaded for just before a deadline must not be kept for after it.
  return now.getTime() < since ? createStore() : store;
}

/** Loads a value once for each change to what is public. Callers share it, and must not alter it. */
export async function cached<Value>(
  key: string,
  now: Date,
  load: () => Promise<Value>,
  options?: CacheOptions<Value>,
): Promise<Value> {
  return (await currentStore(now)).get(key, load, options);
}

/** The same for records, in the order of their ids. Only those that it lacks are loaded. */
export async function cachedRecords<Item extends { id: string }>(
  kind: string,
  ids: string[],
  now: Date,
  load: (ids: string[]) => Promise<Item[]>,
): Promise<Item[]> {
  return (await currentStore(now)).getRecords(kind, ids, load);
}

/** For a request that only reads, and so checks for changes once. That check may be `lagMs` old. */
export function withRequestCache<Result>(work: () => Result, lagMs = 0): Result {
  return requests.run({ lagMs }, work);
}

/** For when this process may just have changed something. */
export function checkCacheOnNextRequest(): void {
  latest.check = undefined;
}
