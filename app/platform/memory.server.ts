import { LRUCache } from "lru-cache";

export const memoryBytes = 64 * 1024 * 1024;
/** What an answer of unknown size counts as. */
const usualBytes = 512 * 1024;

export interface Keeping<Answer> {
  seconds?: number;
  /** Null for an answer that is for its asker alone. */
  bytesOf?: (answer: Answer) => number | null;
}

/**
 * The one cache, for pages and whatever else is worked out from what is public. Callers share its
 * answers, and must not change them.
 */
export interface Memory {
  /** It is worked out once, however many ask at the same time. */
  answer<Answer>(
    key: string,
    workOut: () => Promise<Answer>,
    keeping?: Keeping<Answer>,
  ): Promise<Answer>;
  /** The records with these ids, in order. Only those that it lacks are looked up. */
  records<Item extends { id: string }>(
    kind: string,
    ids: string[],
    lookUp: (ids: string[]) => Promise<Item[]>,
  ): Promise<Item[]>;
}

export function createMemory(): Memory {
  const answers = new LRUCache<string, { answer: Promise<unknown>; expires: number }>({
    maxSize: memoryBytes,
  });
  let records: LRUCache<string, object> | undefined;

  return {
    async answer<Answer>(
      key: string,
      workOut: () => Promise<Answer>,
      { seconds = Infinity, bytesOf = () => usualBytes }: Keeping<Answer> = {},
    ) {
      const known = answers.get(key);
      if (known && known.expires > Date.now()) {
        const answer = (await known.answer) as Answer;
        return bytesOf(answer) === null ? workOut() : answer;
      }

      const entry = { answer: workOut(), expires: Date.now() + seconds * 1000 };
      answers.set(key, entry, { size: key.length });
      const bytes = await entry.answer.then(bytesOf, () => null);
      answers.delete(key);
      if (bytes !== null) answers.set(key, entry, { size: key.length + bytes });
      return entry.answer;
    },

    async records<Item extends { id: string }>(
      kind: string,
      ids: string[],
      lookUp: (ids: string[]) => Promise<Item[]>,
    ) {
      const known = (records ??= new LRUCache({ max: 5000 }));
      const found = new Map(ids.map((id) => [id, known.get(kind + id) as Item | undefined]));
      const missing = ids.filter((id) => !found.get(id));
      for (const item of missing.length > 0 ? await lookUp(missing) : []) {
        found.set(item.id, item);
        known.set(kind + item.id, item);
      }
      return [...found.values()].filter((item) => item !== undefined);
    },
  };
}
