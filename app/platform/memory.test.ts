import { expect, test, vi } from "vitest";
import { createMemory, memoryBytes } from "./memory.server";

test("many who ask together share one working out", async () => {
  const memory = createMemory();
  const workOut = vi.fn(async () => "Page");
  await Promise.all(Array.from({ length: 300 }, () => memory.answer("/", workOut)));
  expect(workOut).toHaveBeenCalledTimes(1);
});

test("an answer for its asker alone is not shared, even with somebody who is waiting for it", async () => {
  const memory = createMemory();
  const workOut = vi.fn(async () => ({}));
  const ask = () => memory.answer("/", workOut, { bytesOf: () => null });

  const [first, second] = await Promise.all([ask(), ask()]);
  await ask();

  expect(second).not.toBe(first);
  expect(workOut).toHaveBeenCalledTimes(3);
});

test("when it is full, the answer that was wanted longest ago goes", async () => {
  const memory = createMemory();
  const workOut = vi.fn(async () => "Answer");
  const ask = (key) => memory.answer(key, workOut, { bytesOf: () => memoryBytes / 2 - 10 });
  for (const key of ["a", "b", "a", "c", "a"]) await ask(key);
  expect(workOut).toHaveBeenCalledTimes(3);

  await ask("b");
  expect(workOut).toHaveBeenCalledTimes(4);
});
