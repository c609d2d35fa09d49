import fc from "fast-check";
import { expect, test } from "vitest";
import { readCompanyRow } from "./company-row";

const withTeamOf = (teamSize: string) =>
  readCompanyRow({ number: 2, cells: { name: "Taw Forge", teamSize } });

test.each(["1.200", "1.2E+01", "1.200000e+03"])("a team of %s is not guessed at", (typed) => {
  expect(withTeamOf(typed)).toMatchObject({
    details: { teamSize: null },
    notes: [expect.stringContaining("plain digits")],
  });
});

test("a team with part-timers is read", () => {
  expect(withTeamOf("12.75")).toMatchObject({ details: { teamSize: "11-25 employees" } });
});

const read = (cells) => readCompanyRow({ number: 2, cells: { name: "Taw Forge", ...cells } });
const joins = [" ", ",", ", ", ";", "; ", "/", " / ", "\n", " or ", " and ", " & ", " | "];

test.each([
  ["email", "jo@example.com", "office@example.org", "jo@example.com"],
  ["phone", "01632 960123", "07700 900123", "01632960123"],
  ["phone", "07700900123", "01632960123", "07700900123"],
  ["phone", "+44 (0)1632 960123", "+44 7700 900123", "+441632960123"],
])("of two in one cell, the first %s is used, with a note: %s", (field, first, second, saved) => {
  for (const join of joins) {
    expect(read({ [field]: first + join + second }), join).toMatchObject({
      details: { [field]: saved },
      notes: [expect.stringContaining("is used")],
    });
  }
  expect(read({ [field]: first })).toMatchObject({ details: { [field]: saved }, notes: [] });
});

test.each([
  ["phone", "01632 960123/124", "01632960123", 1],
  ["phone", "01632 960123, 960124", "01632960123", 1],
  ["phone", "Office: 01632 960123 Mobile: 07700 900123", "01632960123", 1],
  ["phone", "01632 960123 ext 4", "01632960123 ext 4", 0],
  ["phone", "01632/960123", "01632960123", 0],
  ["email", "Jo <jo@example.com>; Al <al@example.com>", "jo@example.com", 1],
  ["email", "Jo <jo@example.com>", "jo@example.com", 0],
  ["email", "r&d@example.com, jo@example.com", "r&d@example.com", 1],
  ["email", "jo smith@example.com", null, 1],
  ["website", "example.com, example.org", "https://example.com", 1],
])("the %s %j is read as %j", (field, cell, saved, noteCount) => {
  const { details, notes } = read({ [field]: cell });
  expect([details[field], notes.length]).toEqual([saved, noteCount]);
});

test("no optional value, however odd, costs the company or another value", () => {
  const fields = "tagline description skills teamSize founded email phone website address postcode";
  const odd = fc.oneof(fc.string({ unit: "binary" }), fc.string({ size: "large" }));
  fc.assert(
    fc.property(fc.constantFrom(...fields.split(" ")), odd, (field, cell) => {
      expect(read({ town: "Lynton", [field]: cell })).toMatchObject({
        details: { name: "Taw Forge", town: "Lynton" },
      });
    }),
    { seed: 8, numRuns: 400 },
  );
});
