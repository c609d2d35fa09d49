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
