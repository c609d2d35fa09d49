import { expect, test } from "vitest";
import { createAdmin, createEmployer, createJob } from "#tests/support/factories";
import { db } from "~/platform/db.server";
import { approveCompany, rejectCompany } from "./review-company.server";

const now = new Date();

async function waitingCompany() {
  const [admin, { company }] = [await createAdmin(), await createEmployer({ review: "pending" })];
  return { adminId: admin.id, id: company.id };
}

test("a profile that changed while the admin read it is not approved", async () => {
  const { adminId, id } = await waitingCompany();
  await db().company.update({ where: { id }, data: { name: "Something else", version: 2 } });

  await expect(approveCompany(adminId, id, { reason: null, version: 1 }, now)).rejects.toThrow(
    "just changed",
  );
});

test("two admins approving at once send one email, and nobody can then reject", async () => {
  const { adminId, id } = await waitingCompany();

  await Promise.allSettled([1, 2].map(() => approveCompany(adminId, id, { reason: null }, now)));

  await expect(rejectCompany(adminId, id, "No")).rejects.toThrow("already been approved");
  expect(await db().outboxMail.count()).toBe(1);
});

test("jobs that waited are new on the day of approval, and drafts stay drafts", async () => {
  const { adminId, id } = await waitingCompany();
  await createJob({ companyId: id, publishedAt: new Date("2020-01-01") });
  await createJob({ companyId: id, state: "draft" });

  await approveCompany(adminId, id, { reason: null }, now);

  const jobs = await db().job.findMany({ orderBy: { state: "asc" } });
  expect(jobs.map(({ publishedAt }) => publishedAt)).toEqual([null, now]);
});
