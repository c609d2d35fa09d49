import type { Editor } from "~/features/companies/company";
import { Conflict, found } from "~/lib/errors";
import { db, lockRow, type Prisma } from "~/platform/db.server";
import { advertFields } from "../advert";

export const ownJobFields = {
  ...advertFields,
  id: true,
  state: true,
  filled: true,
  answersUnchecked: true,
  suspendedAt: true,
  version: true,
  _count: { select: { applications: true } },
} satisfies Prisma.JobSelect;

/** A job as those who edit it see it. */
export type OwnJob = Prisma.JobGetPayload<{ select: typeof ownJobFields }>;

export function findOwnJob({ companyId }: Editor, id: string): Promise<OwnJob | null> {
  return db().job.findUnique({ where: { id, companyId }, select: ownJobFields });
}

/** Reads the job. Edits and new applications then wait until the caller's transaction ends. */
export async function lockOwnJob(editor: Editor, id: string): Promise<OwnJob> {
  await lockRow("jobs", id, "delete");
  return found(await findOwnJob(editor, id));
}

/** The same, for a change that the next run of an imported job's source would undo. */
export async function lockPostedJob(editor: Editor, id: string): Promise<OwnJob> {
  const job = await lockOwnJob(editor, id);
  if (job.sourceName) throw new Conflict(`This job comes from ${job.sourceName}. Change it there.`);
  return job;
}

/** Saves an editor's change as a new version, which any form that is still open must be merged with. */
export async function editJob(id: string, data: Prisma.JobUncheckedUpdateInput): Promise<void> {
  await db().job.update({ where: { id }, data: { ...data, version: { increment: 1 } } });
}
