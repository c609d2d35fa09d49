import { expect, test } from "vitest";
import { createEmployer } from "#tests/support/factories";
import { signedIn } from "#tests/support/person";
import { db } from "~/platform/db.server";
import { lowPayWarning } from "./minimum-wage";

const job = { jobType: "Full-time", youngestAgeBand: "young", hoursPerWeek: null };

test.for([
  [{ salary: "£4 an hour" }, /under-18s is £8.00/],
  [{ salary: "£8 an hour" }, null],
  [{ salary: "£10 an hour", youngestAgeBand: "adult" }, /18 to 20 is £10.85/],
  [{ salary: "£8 an hour", youngestAgeBand: "adult", jobType: "Apprenticeship" }, null],
  [{ salary: "£14,000 a year", hoursPerWeek: 40 }, /40 hours a week, that is £6.73/],
  [{ salary: "£5,000 a year", jobType: "Part-time" }, null],
  [{ salary: "£4 an hour", jobType: "Work experience" }, null],
])("%j", ([terms, warning]) => {
  expect(lowPayWarning({ ...job, ...terms }, "2026-06-01")).toEqual(
    warning && expect.stringMatching(warning),
  );
});

test("the table says when it is out of date", () => {
  expect(lowPayWarning({ ...job, salary: "£4 an hour" }, "2027-04-01")).toContain(
    "These rates ended on 31 Mar 2027",
  );
});

test("an employer is warned once, and can then go on", async () => {
  const form = await (await signedIn(await createEmployer())).get("/dashboard/jobs/new");
  const warned = await form.submit({
    title: "Packer",
    location: "Bideford",
    description: "Pack.",
    salary: "£4 an hour",
  });
  expect([warned.text, await db().job.count()]).toEqual([
    expect.stringContaining("legal minimum"),
    0,
  ]);
  await warned.submit({ title: "Packer" });
  expect(await db().job.count()).toBe(1);
});
