import { expect, test } from "vitest";
import { describeYear, year7InFor, yearGroups } from "./school-year";

test.for(yearGroups)("Year %i moves up on 1 September, and not at the new year", (year) => {
  const year7In = year7InFor(year, "2026-12-31");
  const days = ["2026-09-01", "2027-01-01", "2027-08-31", "2027-09-01"];
  expect(days.map((day) => describeYear(year7In, day))).toEqual(
    [year, year, year, year + 1].map((each) => `Year ${each}`),
  );
});
