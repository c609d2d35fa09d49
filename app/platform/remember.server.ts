import { AsyncLocalStorage } from "node:async_hooks";
import { setImmediate } from "node:timers/promises";
import { lastDayToReach, londonHour } from "~/lib/dates";
import { singleton } from "~/lib/singleton";
import { db, inTransaction } from "./db.server";
import { createMemory, type Memory } from "./memory.server";

/** What is public stays the same from one change to the next, and so one memory serves for that long. */
interface Era {
  /** The last transaction that changed something public. Triggers note it. */
  change: string;
  /** The last time that the clock did: jobs close at midnight, and a story appears when it is due. */
  since: number;
  memory: Memory;
}

const kept = singleton<{ era?: Era; lastLook?: { at: number; era: Promise<Era> } }>(
  "remembered",
  () => ({}),
);
const requests = singleton("reading", () => new AsyncLocalStorage<{ era?: Promise<Era> }>());

async function findEra(now: Date): Promise<Era> {
  const [{ change, story }] = await db().$queryRaw<[{ change: string; story: Date | null }]>`
    SELECT transaction_id::text AS change,
      (SELECT max(published_at) FROM stories WHERE published_at <= ${now}) AS story
    FROM cache.last_change`;
  const since = Math.max(Number(londonHour(lastDayToReach(0, now), 0)), Number(story));
  if (kept.era?.change !== change || kept.era.since !== since)
    kept.era = { change, since, memory: createMemory() };
  return kept.era;
}

/** It is never stale, whichever server made a change. Ask for it again for each request. */
export async function currentMemory(now: Date): Promise<Memory> {
  // A transaction sees changes of its own, which nobody else may be shown.
  if (inTransaction()) return createMemory();
  const request = requests.getStore();
  const { since, memory } = await (request ? (request.era ??= findEra(now)) : findEra(now));
  // What is worked out for just before a deadline must not be kept for after it.
  return now.getTime() < since ? createMemory() : memory;
}

export async function remember<Answer>(
  key: string,
  now: Date,
  workOut: () => Promise<Answer>,
): Promise<Answer> {
  return (await currentMemory(now)).answer(key, workOut);
}

/** For a request that only reads, and so need ask only once whether anything has changed. */
export function withOneMemory(work: () => void): void {
  requests.run({}, work);
}

function lookSoon(): Promise<Era> {
  const look = {
    at: Infinity,
    era: setImmediate().then(() => {
      look.at = performance.now();
      return findEra(new Date());
    }),
  };
  return (kept.lastLook = look).era;
}

/** The same for a crowd, who share one question. Its answer may be this old. */
export async function withRecentMemory<Result>(
  ageMs: number,
  work: (memory: Memory) => Promise<Result>,
): Promise<Result> {
  const { lastLook } = kept;
  const era = lastLook && lastLook.at > performance.now() - ageMs ? lastLook.era : lookSoon();
  // Pages that need no database still work without one.
  const memory = await era.then((found) => found.memory, createMemory);
  return requests.run({ era }, work, memory);
}

/** For when this server may just have changed something. */
export function lookAgain(): void {
  kept.lastLook = undefined;
}

/** Keeps something large, such as a timetable, until it is asked for with another version. */
export function keepLatest<Value>(
  name: string,
  load: (version: string) => Promise<Value>,
): (version: string) => Promise<Value> {
  const kept = singleton<{ version?: string; value?: Value; loading?: Promise<Value> }>(
    name,
    () => ({}),
  );
  const loadAndKeep = async (version: string): Promise<Value> =>
    Object.assign(kept, { version, value: await load(version) }).value;
  return async (version) => {
    // On the embedded database, a transaction that waited for another's reading would wait for ever.
    if (!inTransaction()) await kept.loading?.catch(() => undefined);
    if (kept.version === version) return kept.value as Value;
    return inTransaction() ? loadAndKeep(version) : (kept.loading = loadAndKeep(version));
  };
}
