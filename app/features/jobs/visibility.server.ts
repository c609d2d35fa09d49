import { publicCompany, publicCompanySql } from "~/features/companies/visibility.server";
import { dayToDate, londonDay } from "~/lib/dates";
import { found } from "~/lib/errors";
import { db, lockRow, Prisma } from "~/platform/db.server";

/** It has a public page, though it may have closed. */
export const publicJob = {
  state: { not: "draft" },
  suspendedAt: null,
  company: publicCompany,
} satisfies Prisma.JobWhereInput;

/** It is listed, and takes applications. */
export function openJob(now: Date): Prisma.JobWhereInput {
  return {
    ...publicJob,
    state: "open",
    OR: [{ deadline: null }, { deadline: { gte: dayToDate(londonDay(now)) } }],
  };
}

/** `openJob`, for a query over `jobs` joined to `companies`. */
export function openJobSql(now: Date): Prisma.Sql {
  return Prisma.sql`(
    jobs.state = 'open' AND jobs.suspended_at IS NULL AND ${publicCompanySql}
    AND (jobs.deadline IS NULL OR jobs.deadline >= ${londonDay(now)}::date)
  )`;
}

/** Keeps a job and its company as they are while the caller checks them and adds something. */
export async function lockJobForReading(id: string): Promise<void> {
  const job = found(await db().job.findUnique({ where: { id }, select: { companyId: true } }));
  await lockRow("companies", job.companyId, "read");
  await lockRow("jobs", id, "read");
}
