import type { Editor } from "~/features/companies/company";
import { found } from "~/lib/errors";
import { db, type Prisma } from "~/platform/db.server";

export const ownJobFields = {
  id: true,
  title: true,
  jobType: true,
  location: true,
  salary: true,
  description: true,
  requiredSkills: true,
  deadline: true,
  youngestAgeBand: true,
  needsExperience: true,
  needsLicence: true,
  startsOn: true,
  endsOn: true,
  places: true,
  questions: true,
  postcode: true,
  applyUrl: true,
  state: true,
  filled: true,
  suspendedAt: true,
  version: true,
  _count: { select: { applications: true } },
} satisfies Prisma.JobSelect;

/** A job as those who edit it see it. */
export type OwnJob = Prisma.JobGetPayload<{ select: typeof ownJobFields }>;

export async function findOwnJob({ companyId }: Editor, id: string): Promise<OwnJob | null> {
  if (id.includes("\0")) return null;
  return db().job.findUnique({ where: { id, companyId }, select: ownJobFields });
}

/** Reads the job. Edits and new applications then wait until the caller's transaction ends. */
export async function lockOwnJob(editor: Editor, id: string): Promise<OwnJob> {
  found(await findOwnJob(editor, id));
  await db().$executeRaw`SELECT 1 FROM jobs WHERE id = ${id} FOR UPDATE`;
  return found(await findOwnJob(editor, id));
}
