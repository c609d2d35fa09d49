import { expect, test } from "vitest";
import { readCompanyRow } from "./company-row";

const withTeamOf = (teamSize: string) =>
  readCompanyRow({ number: 2, cells: { name: "Taw Forge", teamSize } });

test.each(["1.200", "1.2E+01", "1.200000e+03"])("a team of %s is not guessed at", (typed) => {
  expect(withTeamOf(typed)).toEqual({ problems: [expect.stringContaining("plain digits")] });
});

test("a team with part-timers is read", () => {
  expect(withTeamOf("12.75")).toMatchObject({ details: { teamSize: "11-25 employees" } });
});
