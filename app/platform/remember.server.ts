import { AsyncLocalStorage } from "node:async_hooks";
import { LRUCache } from "lru-cache";
import { minute } from "~/lib/dates";
import { singleton } from "~/lib/singleton";
import { db, inTransaction } from "./db.server";

/**
 * For what is worked out from companies, jobs, stories and the site's state, and from no other table that changes.
 * Callers share its answers, and must not change them.
 */
export interface Memory {
  answer<Answer>(key: string, workOut: () => Promise<Answer>): Promise<Answer>;
  /** The records with these ids, in order. Only those that it lacks are looked up. */
  records<Item extends { id: string }>(
    kind: string,
    ids: string[],
    lookUp: (ids: string[]) => Promise<Item[]>,
  ): Promise<Item[]>;
}

function createMemory(): Memory {
  const answers = new LRUCache<string, Promise<unknown>>({ max: 50 });
  const records = new LRUCache<string, object>({ max: 5000 });

  return {
    async answer<Answer>(key: string, workOut: () => Promise<Answer>) {
      const answer = (answers.get(key) as Promise<Answer> | undefined) ?? workOut();
      answers.set(key, answer);
      try {
        return await answer;
      } catch (error) {
        answers.delete(key);
        throw error;
      }
    },

    async records<Item extends { id: string }>(
      kind: string,
      ids: string[],
      lookUp: (ids: string[]) => Promise<Item[]>,
    ) {
      const found = new Map(ids.map((id) => [id, records.get(kind + id) as Item | undefined]));
      const missing = ids.filter((id) => !found.get(id));
      for (const item of missing.length > 0 ? await lookUp(missing) : []) {
        found.set(item.id, item);
        records.set(kind + item.id, item);
      }
      return [...found.values()].filter((item) => item !== undefined);
    },
  };
}

const kept = singleton("remembered", () => ({ asOf: "", memory: createMemory() }));

/**
 * A memory lasts until any server changes a company, job or story, or the minute ends: deadlines and
 * scheduled stories fall on whole minutes. So it is never stale. Ask for it again for each request.
 */
export async function currentMemory(now: Date): Promise<Memory> {
  // A transaction sees changes of its own, which nobody else may be shown.
  if (inTransaction()) return createMemory();
  const request = requests.getStore();
  return request ? (request.memory ??= checkMemory(now)) : checkMemory(now);
}

const requests = singleton("reading", () => new AsyncLocalStorage<{ memory?: Promise<Memory> }>());

/** For a request that only reads, and so need ask only once whether anything has changed. */
export function withOneMemory(work: () => void): void {
  requests.run({}, work);
}

async function checkMemory(now: Date): Promise<Memory> {
  const [{ change }] = await db().$queryRaw<[{ change: string }]>`
    SELECT transaction_id::text AS change FROM cache.last_change`;
  const asOf = `${change} ${Math.floor(now.getTime() / minute)}`;
  if (asOf !== kept.asOf) Object.assign(kept, { asOf, memory: createMemory() });
  return kept.memory;
}

export async function remember<Answer>(
  key: string,
  now: Date,
  workOut: () => Promise<Answer>,
): Promise<Answer> {
  return (await currentMemory(now)).answer(key, workOut);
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
