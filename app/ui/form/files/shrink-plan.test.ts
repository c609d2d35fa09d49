import { expect, test } from "vitest";
import { shrinkPlan } from "./shrink-plan";

test("a photo starts at 1600 px, loses quality down to a half, then size, in eight tries", () => {
  expect(shrinkPlan(3000, 4000).map(({ height, quality }) => [height, quality])).toEqual([
    [1600, 0.85],
    [1600, 0.77],
    [1600, 0.69],
    [1600, 0.61],
    [1600, 0.53],
    [1600, 0.5],
    [1360, 0.5],
    [1156, 0.5],
  ]);
});

test.each([
  [350, 350, 320, 320],
  [8000, 100, 5120, 64],
  [200, 50, 200, 50],
])("%i by %i is never made smaller than %i by %i", (across, up, width, height) => {
  expect(shrinkPlan(across, up).at(-1)).toEqual({ width, height, quality: 0.5 });
});
