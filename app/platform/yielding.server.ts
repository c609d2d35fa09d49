import { setImmediate } from "node:timers/promises";

const turnMs = 20;

/** For a long loop: lets the site answer other people every few milliseconds. */
export async function* yielding<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
): AsyncGenerator<Item> {
  let started = performance.now();
  for await (const item of items) {
    yield item;
    if (performance.now() - started < turnMs) continue;
    await setImmediate();
    started = performance.now();
  }
}
