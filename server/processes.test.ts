import { expect, test } from "vitest";
import { suitableProcesses } from "./processes";

test.for([
  [2, 0.5, 1],
  [2, 1, 1],
  [2, 2, 2],
  [1, 8, 1],
  [32, 64, 4],
])("%i cores and %s GB get %i web processes", ([cores, gigabytes, processes]) => {
  expect(suitableProcesses(cores, gigabytes * 1024 ** 3)).toBe(processes);
});
