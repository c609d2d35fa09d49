import fc from "fast-check";
import { expect, test } from "vitest";
import { countCharacters, formatBytes, initials, plural, splitList, truncate } from "./text";

test.each([
  ["hello", 5],
  ["a\r\nb", 3],
  ["e\u0301", 1],
  ["👩‍👩‍👧🇬🇧👍🏽", 3],
])("%j has %i characters", (text, count) => {
  expect(countCharacters(text)).toBe(count);
});

test("long text is counted as if it were segmented whole", () => {
  const unit = fc.constantFrom("a", " ", "\r\n", "e\u0301", "👩‍👩‍👧", "🇬🇧", "👍🏽", "한");
  fc.assert(
    fc.property(fc.string({ unit, minLength: 150, maxLength: 400 }), (text) => {
      expect(countCharacters(text)).toBe([...new Intl.Segmenter().segment(text)].length);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("text is cut after a word, and never inside an emoji", () => {
  expect(truncate("We build\nboats", 14)).toBe("We build boats");
  expect(truncate("We build boats, masts and oars", 20)).toBe("We build boats…");
  expect(truncate("👍🏽".repeat(9), 5)).toBe("👍🏽👍🏽…");
  expect(truncate("x".repeat(200), 160)).toBe(`${"x".repeat(157)}…`);
});

test("counts, initials, lists and sizes read naturally", () => {
  expect([
    plural(1, "job"),
    plural(0, "day"),
    plural(1200, "company"),
    plural(2, "person", "people"),
  ]).toEqual(["1 job", "0 days", "1,200 companies", "2 people"]);
  expect(["Taw & Torridge Boats", "łucja", "!!"].map(initials)).toEqual(["TT", "Ł", "?"]);
  expect(splitList("CAD, welding,,\r\n cad ,TIG  welding")).toEqual([
    "CAD",
    "welding",
    "TIG welding",
  ]);
  expect([1, 2048, 1024 ** 2 - 1, 2.44 * 1024 ** 2].map(formatBytes)).toEqual([
    "1 byte",
    "2 KB",
    "1 MB",
    "2.4 MB",
  ]);
});
