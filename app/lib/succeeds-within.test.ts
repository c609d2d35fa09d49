import { expect, test } from "vitest";
import { succeedsWithin } from "./succeeds-within";

test("work that fails or never ends does not count", async () => {
  expect(await succeedsWithin(1000, () => Promise.resolve())).toBe(true);
  expect(await succeedsWithin(1000, () => Promise.reject(new Error("No")))).toBe(false);
  expect(await succeedsWithin(1, () => new Promise(() => {}))).toBe(false);
});
