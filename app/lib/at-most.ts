export type Gate = <T>(work: () => Promise<T>) => Promise<T>;

/** Lets this many pieces of work run at once. The rest wait, in the order that they came. */
export function atMost(limit: number): Gate {
  let running = 0;
  const waiting: (() => void)[] = [];
  return async (work) => {
    if (running < limit) running += 1;
    else await new Promise<void>((resume) => waiting.push(resume));
    try {
      return await work();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running -= 1;
    }
  };
}
