import { setImmediate as tick } from "node:timers/promises";
import { expect, test } from "vitest";
import { atMost } from "./at-most";

test("work beyond the limit waits its turn, and a failure frees its place", async () => {
  const gate = atMost(2);
  const started = [];
  let running = 0;
  let most = 0;

  const results = await Promise.allSettled(
    [1, 2, 3, 4, 5].map((job) =>
      gate(async () => {
        started.push(job);
        most = Math.max(most, ++running);
        await tick();
        running -= 1;
        if (job <= 2) throw new Error("failed");
        return job;
      }),
    ),
  );

  expect(most).toBe(2);
  expect(started).toEqual([1, 2, 3, 4, 5]);
  expect(results.map(({ value }) => value)).toEqual([undefined, undefined, 3, 4, 5]);
});
