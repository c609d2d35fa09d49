import fc from "fast-check";
import { expect, test } from "vitest";
import { firstFreeSlug, slugify } from "./slug";

test.each([
  ["Café Ørsted", "cafe-orsted"],
  ["Łucja's Straße", "lucjas-strasse"],
  ["Ærø Œuvre Þing", "aero-oeuvre-thing"],
  ["  Taw & Torridge_Boats -- Ltd. ", "taw-torridge-boats-ltd"],
  ["North–South™", "north-south"],
  ["İstanbul", "istanbul"],
  ["工房 🚀", "untitled"],
])("%s becomes %s", (name, slug) => {
  expect(slugify(name)).toBe(slug);
});

test("a slug that is taken or reserved gets a number", () => {
  expect(firstFreeSlug("forge", new Set())).toBe("forge");
  expect(firstFreeSlug("forge", new Set(["forge", "forge-1"]))).toBe("forge-2");
  expect(firstFreeSlug("me", new Set())).toBe("me-1");
});

test("any text gives a short, plain slug that is its own slug", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.string({ size: "large" })), (text) => {
      const slug = slugify(text);
      expect(slug).toMatch(/^(?=.{1,80}$)[a-z\d]+(-[a-z\d]+)*$/);
      expect(slugify(slug)).toBe(slug);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("names that clash all get different slugs, and none gets the reserved one", () => {
  const name = fc.constantFrom("Me", "me 1", "Acme", "ACME!", "Acme 1", "Acme-1-1", "☃", "");
  fc.assert(
    fc.property(fc.array(name, { minLength: 1, maxLength: 30 }), (names) => {
      const taken = new Set<string>();
      for (const each of names) taken.add(firstFreeSlug(slugify(each), taken));
      expect([taken.size, taken.has("me")]).toEqual([names.length, false]);
    }),
    { seed: 1, numRuns: 200 },
  );
});
