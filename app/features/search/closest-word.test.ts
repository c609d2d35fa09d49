import { expect, test } from "vitest";
import { closestWord } from "./closest-word";

test.each([
  ["barnstable", ["stable", "barnstaple"], "barnstaple"],
  ["wleder", ["leader", "welder"], "welder"],
  ["weldrs", ["welder"], "welder"],
  ["enginere", ["engineering", "engineer"], "engineer"],
  ["aprentice", ["apprenticeship"], "apprenticeship"],
  ["aprentice", ["apprenticeship", "apprentice"], "apprentice"],
])("%s among %j means %s", (typed, candidates, meant) => {
  expect(closestWord(typed, candidates)).toBe(meant);
});

test.each([
  ["chef", ["chip", "chemical"]],
  ["vet", ["set"]],
  ["nurse", ["horse"]],
  ["plumber", ["number"]],
])("%s is not a typo for any of %j", (typed, candidates) => {
  expect(closestWord(typed, candidates)).toBeUndefined();
});
