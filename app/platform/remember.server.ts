import { LRUCache } from "lru-cache";
import { minute } from "~/lib/dates";
import { singleton } from "~/lib/singleton";
import { db, inTransaction } from "./db.server";

const kept = singleton("remembered", () => ({
  asOf: "",
  answers: new LRUCache<string, Promise<unknown>>({ max: 50 }),
}));

/**
 * For an answer that takes a look at every company, job or story, and at no other table. It is kept
 * until any server changes one of them, or the minute ends: deadlines and scheduled stories fall on
 * whole minutes. So it is never stale. Callers share the answer, and must not change it.
 */
export async function remember<Answer>(
  key: string,
  now: Date,
  workOut: () => Promise<Answer>,
): Promise<Answer> {
  // A transaction sees changes of its own, which nobody else may be shown.
  if (inTransaction()) return workOut();
  const [{ change }] = await db().$queryRaw<[{ change: string }]>`
    SELECT transaction_id::text AS change FROM cache.last_change`;
  const asOf = `${change} ${Math.floor(now.getTime() / minute)}`;
  if (asOf !== kept.asOf) kept.answers.clear();
  kept.asOf = asOf;

  const answer = (kept.answers.get(key) as Promise<Answer> | undefined) ?? workOut();
  kept.answers.set(key, answer);
  try {
    return await answer;
  } catch (error) {
    kept.answers.delete(key);
    throw error;
  }
}
