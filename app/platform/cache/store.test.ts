import { expect, test, vi } from "vitest";
import { createStore, cacheBytes } from "./store.server";

test("many who ask together share one load", async () => {
  const store = createStore();
  const load = vi.fn(async () => "Page");
  await Promise.all(Array.from({ length: 300 }, () => store.get("/", load)));
  expect(load).toHaveBeenCalledTimes(1);
});

test("an answer for its asker alone is not shared, even with somebody who is waiting for it", async () => {
  const store = createStore();
  const load = vi.fn(async () => ({}));
  const ask = () => store.get("/", load, { sizeOf: () => null });

  const [first, second] = await Promise.all([ask(), ask()]);
  await ask();

  expect(second).not.toBe(first);
  expect(load).toHaveBeenCalledTimes(3);
});

test("when it is full, the answer that was wanted longest ago goes", async () => {
  const store = createStore();
  const load = vi.fn(async () => "Answer");
  const ask = (key) => store.get(key, load, { sizeOf: () => cacheBytes / 2 - 10 });
  for (const key of ["a", "b", "a", "c", "a"]) await ask(key);
  expect(load).toHaveBeenCalledTimes(3);

  await ask("b");
  expect(load).toHaveBeenCalledTimes(4);
});
