import { expect, test } from "vitest";
import { createCompany, createJob } from "#tests/support/factories";
import { db } from "~/platform/db.server";
import { currentState } from "./job";
import { listLatestJobs } from "./list-jobs.server";
import { openJob } from "./visibility.server";

async function openIds(now) {
  const byPrisma = await db().job.findMany({ where: openJob(now), select: { id: true } });
  const bySql = await listLatestJobs(1000, now);
  const [prisma, sql] = [byPrisma, bySql].map((jobs) => jobs.map((job) => job.id).sort());
  return { prisma, sql };
}

test("Prisma and SQL agree on which jobs are open", async () => {
  const now = new Date("2030-07-01T12:00:00Z");
  const hidden = [
    { review: "pending" },
    { review: "rejected" },
    { suspendedAt: now },
    { deletedAt: now },
  ];
  const open = [];
  for (const companyFields of [{}, ...hidden]) {
    const { id: companyId } = await createCompany(companyFields);
    for (const state of ["draft", "open", "closed"]) {
      for (const suspendedAt of [null, now]) {
        for (const day of [null, "2030-06-30", "2030-07-01"]) {
          const job = await createJob({
            companyId,
            state,
            suspendedAt,
            deadline: day && new Date(day),
          });
          const visible = !hidden.includes(companyFields) && !suspendedAt;
          if (visible && currentState(job, now) === "open") open.push(job.id);
        }
      }
    }
  }
  expect(open.sort()).toHaveLength(2);
  expect(await openIds(now)).toEqual({ prisma: open, sql: open });
});

test.each([
  ["2030-07-01", "2030-07-01T22:59:59Z", "open"],
  ["2030-07-01", "2030-07-01T23:00:00Z", "closed"],
  ["2030-12-01", "2030-12-01T23:59:59Z", "open"],
  ["2030-12-01", "2030-12-02T00:00:00Z", "closed"],
])("with a deadline of %s, at %s a job is %s", async (deadline, time, state) => {
  const job = await createJob({ deadline: new Date(deadline) });
  const listed = state === "open" ? [job.id] : [];
  expect(currentState(job, new Date(time))).toBe(state);
  expect(await openIds(new Date(time))).toEqual({ prisma: listed, sql: listed });
});
