import { expect, test } from "vitest";
import { paged, pageOf, parsePage } from "./paging";

test("anything that is not a page number is the first page", () => {
  expect([null, "", "0", "-2", "1.5", "1e3", "x", "7"].map(parsePage)).toEqual([
    1, 1, 1, 1, 1, 1, 1, 7,
  ]);
  expect(parsePage("9".repeat(400))).toBe(1_000_000);
});

test.each([
  [2, "abcde", { items: ["c", "d"], total: 5, page: 2, pageCount: 3 }],
  [9, "abcde", { items: ["e"], total: 5, page: 3, pageCount: 3 }],
  [4, "", { items: [], total: 0, page: 1, pageCount: 1 }],
])("page %i of %j", async (page, letters, expected) => {
  const fetch = async ({ skip, take }) => [...letters.slice(skip, skip + take)];
  expect(await paged(page, 2, Promise.resolve(letters.length), fetch)).toEqual(expected);
});

test("a list in memory is paged in the same way", () => {
  expect(pageOf(["a", "b", "c"], 9, 2)).toEqual({ items: ["c"], total: 3, page: 2, pageCount: 2 });
  expect(pageOf([], 1, 2)).toEqual({ items: [], total: 0, page: 1, pageCount: 1 });
});
