import { expect, test } from "vitest";
import { createAccount, createApplication, createJob } from "#tests/support/factories";
import { dayToDate } from "~/lib/dates";
import { db } from "~/platform/db.server";
import { remindOfSavedJobs } from "./remind-of-saved-jobs.server";
import { addSavedJob } from "./saved-jobs.server";

const june = (day: string, time = "07:05") => new Date(`2027-06-${day}T${time}+01:00`);
const reminders = () => db().outboxMail.count({ where: { kind: "saved-job-reminder" } });

async function savedJob(savedAt = june("01")) {
  const sam = await createAccount({ ageBand: "young" });
  const job = await createJob({ deadline: dayToDate("2027-06-20") });
  await addSavedJob(sam, job.id, savedAt);
  return { sam, job };
}

type Saved = Awaited<ReturnType<typeof savedJob>>;

test("one reminder goes three mornings before, however many servers send it", async () => {
  await savedJob();
  await remindOfSavedJobs(june("17", "06:59"));
  expect(await reminders()).toBe(0);
  await Promise.all([1, 2, 3].map(() => remindOfSavedJobs(june("17"))));
  expect(await reminders()).toBe(1);
  await remindOfSavedJobs(june("18"));
  expect(await reminders()).toBe(1);
});

test("a job saved at the last minute gets its reminder the next morning", async () => {
  await savedJob(june("19", "12:00"));
  await remindOfSavedJobs(june("19", "13:05"));
  expect(await reminders()).toBe(0);
  await remindOfSavedJobs(june("20"));
  expect(await reminders()).toBe(1);
});

const changeJob = (data: object) => (saved: Saved) =>
  db().job.update({ where: { id: saved.job.id }, data });

test.each<[string, (saved: Saved) => Promise<unknown>]>([
  [
    "they have applied",
    ({ sam, job }) => createApplication({ applicantId: sam.id, jobId: job.id }),
  ],
  [
    "they have blocked the company",
    ({ sam, job }) => db().block.create({ data: { accountId: sam.id, companyId: job.companyId } }),
  ],
  [
    "their emails are off",
    ({ sam }) => db().account.update({ where: { id: sam.id }, data: { mailFrequency: "off" } }),
  ],
  ["they are too young", changeJob({ youngestAgeBand: "adult" })],
  ["the job is hidden", changeJob({ suspendedAt: june("02") })],
  ["the job has closed", changeJob({ deadline: dayToDate("2027-06-16") })],
  ["the job has no closing date", changeJob({ deadline: null })],
])("there is no reminder if %s", async (_, arrange) => {
  await arrange(await savedJob());
  await remindOfSavedJobs(june("17"));
  expect(await reminders()).toBe(0);
});
