import { currentState } from "../job";
import { type OwnJob, ownJobFields } from "../editing/own-job.server";
import { found } from "~/lib/errors";
import { db, type Prisma } from "~/platform/db.server";
import { companySummary } from "~/features/companies/team/ownership.server";
import { jobRowFields } from "./job-list.server";

const detailFields = {
  ...ownJobFields,
  ...jobRowFields,
  company: companySummary,
  _count: { select: { applications: true, drafts: true } },
} satisfies Prisma.JobSelect;

export type JobDetail = Prisma.JobGetPayload<{ select: typeof detailFields }>;

export async function findAnyJob(id: string, now: Date): Promise<JobDetail | null> {
  const job = await db().job.findUnique({
    where: { id, company: { deletedAt: null } },
    select: detailFields,
  });
  return job && { ...job, state: currentState(job, now) };
}

export function findJobToEdit(id: string): Promise<OwnJob | null> {
  return db().job.findUnique({ where: { id }, select: ownJobFields });
}

export async function companyOfJob(id: string): Promise<string> {
  return found(await db().job.findUnique({ where: { id }, select: { companyId: true } })).companyId;
}
