import { expect, test } from "vitest";
import { createApplication, createEmployer, createMember } from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { day } from "~/lib/dates";
import { db } from "~/platform/db.server";
import { remindEmployers } from "./remind-employers.server";

const appliedAt = new Date("2027-03-01T12:00:00Z");
const after = (days: number) => new Date(appliedAt.getTime() + days * day);

/** Runs as two servers would, and counts every reminder so far. */
async function remindersBy(days: number) {
  await Promise.all([remindEmployers(after(days)), remindEmployers(after(days))]);
  return db().outboxMail.count({ where: { kind: "application-reminder" } });
}

test("an employer is reminded after 7 days and after 14, once each", async () => {
  const { company } = await createEmployer();
  const { id, updatedAt } = await createApplication({
    companyId: company.id,
    appliedAt,
    status: "reviewing",
  });

  const counts = [];
  for (const days of [6.99, 7, 8, 13.99, 14, 15, 60]) counts.push(await remindersBy(days));
  expect(counts).toEqual([0, 1, 1, 1, 2, 2, 2]);
  expect(await db().application.findUnique({ where: { id } })).toMatchObject({ updatedAt });
});

test.each([
  { runs: [10, 14, 20], counts: [1, 2, 2] },
  { runs: [20, 21], counts: [1, 1] },
])(
  "missed runs are made up, but never with two emails at once: $runs",
  async ({ runs, counts }) => {
    await createApplication({ companyId: (await createEmployer()).company.id, appliedAt });
    for (const [index, days] of runs.entries()) expect(await remindersBy(days)).toBe(counts[index]);
  },
);

test("each of the team gets one email, listing only what is still waiting", async () => {
  const { company } = await createEmployer();
  const colleague = await createMember(company);
  const sent = { companyId: company.id, appliedAt };
  await createApplication(sent);
  await createApplication({ ...sent, jobId: null, enquiryKind: "visit" });
  await createApplication({ ...sent, answeredAt: after(1) });
  await createApplication({ ...sent, status: "withdrawn" });
  const suspended = await createEmployer({ suspendedAt: appliedAt });
  await createApplication({ companyId: suspended.company.id, appliedAt });

  expect(await remindersBy(7)).toBe(2);
  const mail = await waitForMail(colleague.email, "2 applications are waiting");
  expect(mail.text).toContain("Enquiry about a visit, sent 1 Mar 2027");
});
