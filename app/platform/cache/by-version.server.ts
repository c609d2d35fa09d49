import { singleton } from "~/lib/singleton";
import { inTransaction } from "../db.server";

/** Keeps something large, such as a timetable, until it is asked for with another version. */
export function cacheByVersion<Value>(
  name: string,
  load: (version: string) => Promise<Value>,
): (version: string) => Promise<Value> {
  const state = singleton<{ version?: string; value?: Value; loading?: Promise<Value> }>(
    name,
    () => ({}),
  );
  const loadAndStore = async (version: string): Promise<Value> =>
    Object.assign(state, { version, value: await load(version) }).value;
  return async (version) => {
    // On the embedded database, a transaction that waited for another's reading would wait for ever.
    if (!inTransaction()) await state.loading?.catch(() => undefined);
    if (state.version === version) return state.value as Value;
    return inTransaction() ? loadAndStore(version) : (state.loading = loadAndStore(version));
  };
}
