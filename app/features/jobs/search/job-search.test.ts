import fc from "fast-check";
import { expect, test } from "vitest";
import { sectors } from "~/site";
import { allJobs, jobSearchPath, parseJobSearch } from "./job-search";

const parse = (query) => parseJobSearch(new URLSearchParams(query), [...sectors]);

test("a search is read from its address, and written back without its defaults", () => {
  const { search, ignored } = parse("q=+cnc++setter&type=part-time&sector=&miles=10&view=grid");
  expect(search).toEqual({ ...allJobs, q: "cnc setter", type: "Part-time", view: "grid" });
  expect(ignored).toEqual([]);
  expect(jobSearchPath(search)).toBe("/careers?q=cnc+setter&type=Part-time&view=grid");
});

test("values that make no sense are named, and left out", () => {
  expect(parse("sector=Wizardry&miles=-4&sort=constructor")).toEqual({
    search: allJobs,
    ignored: ["sector", "miles", "sort"],
  });
});

test("any search survives being written and read again", () => {
  const value = fc.oneof(fc.string({ unit: "binary", size: "large" }), fc.nat(300).map(String));
  const parameters = fc.dictionary(fc.constantFrom(...Object.keys(allJobs)), value);
  fc.assert(
    fc.property(parameters, (typed) => {
      const { search } = parse(typed);
      expect(parse(jobSearchPath(search, "/").slice(1))).toEqual({ search, ignored: [] });
    }),
    { seed: 1, numRuns: 300 },
  );
});
