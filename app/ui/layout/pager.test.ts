import { expect, test } from "vitest";
import { pagesToOffer } from "./pager";

test.each([
  [1, 2, [1, 2]],
  [1, 9, [1, 2, null, 9]],
  [3, 9, [1, 2, 3, 4, null, 9]],
  [5, 9, [1, null, 4, 5, 6, null, 9]],
  [9, 9, [1, null, 8, 9]],
])("page %i of %i offers both ends and its neighbours", (current, count, offered) => {
  expect(pagesToOffer(current, count)).toEqual(offered);
});
