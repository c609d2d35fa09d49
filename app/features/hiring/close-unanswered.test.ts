import { createAccount, createApplication, createJob } from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { expect, test } from "vitest";
import { dayToDate } from "~/lib/dates";
import { db } from "~/platform/db.server";
import { closeUnanswered } from "./close-unanswered.server";

const endOfFirstOfJuly = new Date("2027-07-01T23:00:00Z");
const thirtyDaysOn = new Date("2027-07-31T23:00:00Z");

/** Runs as two servers would. */
async function statusAt(now: Date, id: string) {
  await Promise.all([closeUnanswered(now), closeUnanswered(now)]);
  return (await db().application.findUniqueOrThrow({ where: { id } })).status;
}

test.each([
  ["its job's deadline", { deadline: dayToDate("2027-07-01") }],
  ["its job is closed by hand", { state: "closed", closedAt: endOfFirstOfJuly }],
  ["its job is suspended", { suspendedAt: endOfFirstOfJuly }],
  ["it is sent, if it is an enquiry", null],
] as const)("an unanswered application closes, once, 30 days after %s", async (_, job) => {
  const jobId = job && (await createJob(job)).id;
  const { id } = await createApplication({
    jobId,
    appliedAt: job ? new Date("2027-05-01") : endOfFirstOfJuly,
  });

  expect(await statusAt(new Date(thirtyDaysOn.getTime() - 1), id)).toBe("pending");
  expect(await statusAt(thirtyDaysOn, id)).toBe("closed");
  expect(await db().statusChange.count({ where: { status: "closed" } })).toBe(1);
  expect(await db().outboxMail.count()).toBe(1);
});

test("an application that was answered, or whose job is still open, is left alone", async () => {
  const appliedAt = new Date("2027-01-01");
  const closed = await createJob({ state: "closed", closedAt: appliedAt });
  const answered = await createApplication({ jobId: closed.id, appliedAt, answeredAt: appliedAt });
  const stillOpen = await createApplication({ appliedAt });

  expect(await statusAt(thirtyDaysOn, answered.id)).toBe("pending");
  expect(await statusAt(thirtyDaysOn, stillOpen.id)).toBe("pending");
});

test("a pupil and their parent are pointed only to jobs that the pupil could take", async () => {
  const pupil = await createAccount({ ageBand: "school" });
  const forPupils = { jobType: "Work experience", youngestAgeBand: "school" } as const;
  await createJob({ title: "Taster Week", ...forPupils });
  await createJob({ title: "Kiln Operator", youngestAgeBand: "adult" });
  const { companyId } = await createJob({ title: "Blocked Week", ...forPupils });
  await db().block.create({ data: { accountId: pupil.id, companyId } });
  await createApplication({
    jobId: null,
    enquiryKind: "placement",
    applicantId: pupil.id,
    ageBand: "school",
    appliedAt: endOfFirstOfJuly,
  });

  await closeUnanswered(thirtyDaysOn);
  for (const address of [pupil.email, "guardian@example.com"]) {
    const { text } = await waitForMail(address, "your enquiry about work experience");
    expect(text).toContain("Taster Week");
    expect(text).not.toMatch(/Kiln Operator|Blocked Week/);
  }
});
