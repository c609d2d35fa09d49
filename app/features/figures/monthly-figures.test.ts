import { expect, test } from "vitest";
import { createAccount, createApplication, createJob } from "#tests/support/factories";
import { deleteApplications } from "~/features/hiring/delete-applications.server";
import { monthlyFigures } from "./monthly-figures.server";
import { yearTo } from "./months";

test("months end at midnight in London, and deleting applications changes no figure", async () => {
  const [june, july] = [new Date("2021-06-30T22:59Z"), new Date("2021-06-30T23:00Z")];
  await createAccount({ createdAt: july });
  await createJob({ publishedAt: june });
  await createApplication({ appliedAt: june });
  await createApplication({ appliedAt: july, status: "hired" });
  const { id } = await createApplication({ appliedAt: july, status: "hired" });

  const figures = await monthlyFigures(["2021-06", "2021-07", "2021-08"]);
  expect(figures).toMatchObject([
    { signUps: 0, jobs: 1, applications: 1, outcomes: { pending: 1, hired: 0 } },
    { signUps: 1, jobs: 0, applications: 2, outcomes: { pending: 0, hired: 2 } },
    { signUps: 0, jobs: 0, applications: 0 },
  ]);

  await deleteApplications({ id });
  expect(await monthlyFigures(["2021-06", "2021-07", "2021-08"])).toEqual(figures);
});

test.each([
  ["2026-03", "2025-04", "2026-03"],
  [null, "2026-02", "2027-01"],
  ["2026-13", "2026-02", "2027-01"],
])("the year to %s runs from %s to %s", (asked, first, last) => {
  const months = yearTo(asked, new Date("2027-01-31T12:00Z"));
  expect([months.length, months[0], months.at(-1)]).toEqual([12, first, last]);
});
