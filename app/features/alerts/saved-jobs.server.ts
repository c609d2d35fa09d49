import type { Actor } from "~/features/accounts/account";
import { excerptLength } from "~/features/jobs/advert";
import { currentState } from "~/features/jobs/job";
import { lockJobForReading, publicJob } from "~/features/jobs/visibility.server";
import { found, UserError } from "~/lib/errors";
import { href } from "~/lib/href";
import { paged, type Page } from "~/lib/paging";
import type { QrPattern } from "~/lib/qr-pattern";
import { excerptOf } from "~/lib/text/text-blocks";
import { db, type Prisma } from "~/platform/db.server";
import { qrCodeFor } from "~/platform/formats/qr-code.server";

const pageSize = 20;

const jobFields = {
  id: true,
  title: true,
  location: true,
  jobType: true,
  salary: true,
  deadline: true,
  youngestAgeBand: true,
  ageStated: true,
  company: { select: { name: true } },
} satisfies Prisma.JobSelect;

export interface SavedJobRow extends Prisma.JobGetPayload<{ select: typeof jobFields }> {
  excerpt: string;
  closed: boolean;
  applicationId: string | null;
  /** For the printed list. */
  qr: QrPattern;
}

export async function addSavedJob(actor: Actor, jobId: string, now: Date): Promise<void> {
  await lockJobForReading(jobId);
  const job = found(
    await db().job.findFirst({
      where: { id: jobId, ...publicJob },
      select: { state: true, deadline: true },
    }),
  );
  if (currentState(job, now) !== "open") {
    throw new UserError("This job has closed, so it cannot be saved.", { status: 410 });
  }
  await db().savedJob.createMany({
    data: { accountId: actor.id, jobId, createdAt: now },
    skipDuplicates: true,
  });
}

export async function removeSavedJob(actor: Actor, jobId: string): Promise<void> {
  await db().savedJob.deleteMany({ where: { accountId: actor.id, jobId } });
}

export async function hasSaved(actor: Actor | null, jobId: string): Promise<boolean> {
  if (!actor) return false;
  return (await db().savedJob.count({ where: { accountId: actor.id, jobId } })) > 0;
}

/** Last saved first. A job that has closed stays, and says so. One that is hidden does not. */
export function listSavedJobs(actor: Actor, page: number, now: Date): Promise<Page<SavedJobRow>> {
  const where = { accountId: actor.id, job: publicJob };
  const applications = {
    where: { applicantId: actor.id, status: { not: "withdrawn" } },
    select: { id: true },
  } as const;

  return paged(page, pageSize, db().savedJob.count({ where }), async (range) => {
    const saved = await db().savedJob.findMany({
      where,
      orderBy: [{ createdAt: "desc" }, { jobId: "asc" }],
      select: { job: { select: { ...jobFields, description: true, state: true, applications } } },
      ...range,
    });
    return saved.map(({ job: { description, state, applications, ...job } }) => ({
      ...job,
      excerpt: excerptOf(description, excerptLength),
      closed: currentState({ state, deadline: job.deadline }, now) !== "open",
      applicationId: applications[0]?.id ?? null,
      qr: qrCodeFor(href("/job/:id", job.id)),
    }));
  });
}
