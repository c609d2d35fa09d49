import { parseWithZod } from "@conform-to/zod/v4";
import { expect, test } from "vitest";
import { jobForm } from "./job-form";

const week = {
  title: "A week in the workshop",
  jobType: "Work experience",
  location: "Bideford",
  description: "Try five jobs in five days.",
  youngestAgeBand: "school",
  deadline: "2027-06-01",
  startsOn: "2027-07-05",
  endsOn: "2027-07-09",
  places: "4",
};

const send = (changes: Record<string, string> = {}) =>
  parseWithZod(new URLSearchParams({ ...week, ...changes }), { schema: jobForm });

test("work experience has dates and places, and states nothing that the employer did not", () => {
  expect(send()).toMatchObject({
    status: "success",
    value: {
      startsOn: new Date("2027-07-05T00:00:00Z"),
      places: 4,
      needsExperience: null,
      needsLicence: null,
    },
  });
  expect(send({ startsOn: "", endsOn: "", places: "" }).status).toBe("success");
});

test.each<[Record<string, string>, string[]]>([
  [{ endsOn: "2027-07-04" }, ["endsOn"]],
  [{ startsOn: "" }, ["startsOn"]],
  [{ startsOn: "0027-07-05" }, ["startsOn"]],
  [{ endsOn: "2027-02-30" }, ["endsOn"]],
  [{ deadline: "2027-07-10" }, ["deadline"]],
  [{ deadline: "" }, ["deadline"]],
  [{ needsExperience: "perhaps" }, ["needsExperience"]],
  [{ places: "0" }, ["places"]],
  [{ places: "two" }, ["places"]],
  [{ needsLicence: "on" }, ["needsLicence"]],
  [{ applyUrl: "jobs.example.com" }, ["applyUrl"]],
  [{ jobType: "Part-time" }, ["youngestAgeBand", "startsOn", "endsOn", "places"]],
])("%o is refused at %o", (changes, fields) => {
  expect(Object.keys(send(changes).reply().error ?? {})).toEqual(fields);
});
