import { LRUCache } from "lru-cache";

export const cacheBytes = 64 * 1024 * 1024;
/** What a value of unknown size counts as. */
const usualBytes = 512 * 1024;

export interface CacheOptions<Value> {
  seconds?: number;
  /** In bytes, or null for a value that must not be shared. */
  sizeOf?: (value: Value) => number | null;
}

export interface CacheStore {
  /** It is loaded once, however many ask at the same time. */
  get<Value>(
    key: string,
    load: () => Promise<Value>,
    options?: CacheOptions<Value>,
  ): Promise<Value>;
  getRecords<Item extends { id: string }>(
    kind: string,
    ids: string[],
    load: (ids: string[]) => Promise<Item[]>,
  ): Promise<Item[]>;
}

export function createStore(): CacheStore {
  const values = new LRUCache<string, { value: Promise<unknown>; expires: number }>({
    maxSize: cacheBytes,
  });
  let records: LRUCache<string, object> | undefined;

  return {
    async get<Value>(
      key: string,
      load: () => Promise<Value>,
      { seconds = Infinity, sizeOf = () => usualBytes }: CacheOptions<Value> = {},
    ) {
      const known = values.get(key);
      if (known && known.expires > Date.now()) {
        const value = (await known.value) as Value;
        return sizeOf(value) === null ? load() : value;
      }

      const entry = { value: load(), expires: Date.now() + seconds * 1000 };
      values.set(key, entry, { size: key.length });
      const bytes = await entry.value.then(sizeOf, () => null);
      values.delete(key);
      if (bytes !== null) values.set(key, entry, { size: key.length + bytes });
      return entry.value;
    },

    async getRecords<Item extends { id: string }>(
      kind: string,
      ids: string[],
      load: (ids: string[]) => Promise<Item[]>,
    ) {
      const known = (records ??= new LRUCache({ max: 5000 }));
      const found = new Map(ids.map((id) => [id, known.get(kind + id) as Item | undefined]));
      const missing = ids.filter((id) => !found.get(id));
      for (const item of missing.length > 0 ? await load(missing) : []) {
        found.set(item.id, item);
        known.set(kind + item.id, item);
      }
      return [...found.values()].filter((item) => item !== undefined);
    },
  };
}
