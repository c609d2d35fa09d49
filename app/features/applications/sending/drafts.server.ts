import type { Actor } from "~/features/accounts/account";
import { uploadFields } from "~/features/files/file";
import { recordActivity } from "~/features/activity/record-activity.server";
import { removeUnusedFiles } from "~/features/files/remove-files.server";
import { currentState } from "~/features/jobs/job";
import { lockJobForReading, publicJob } from "~/features/jobs/visibility.server";
import { day } from "~/lib/dates";
import { found } from "~/lib/errors";
import type { UploadedFile } from "~/lib/forms/uploaded-file";
import { retention } from "~/lib/retention";
import { olderThan } from "~/platform/cut-offs.server";
import { db, transaction, type Prisma } from "~/platform/db.server";
import type { DraftInput } from "../application-forms";
import { checkSchoolAgeCv } from "../cvs.server";

export interface Draft {
  values: Omit<DraftInput, "cv">;
  cv: UploadedFile | null;
}

export async function findDraft(actor: Actor, jobId: string): Promise<Draft | null> {
  const draft = await db().applicationDraft.findUnique({
    where: { applicantId_jobId: { applicantId: actor.id, jobId } },
    select: { values: true, cv: uploadFields },
  });
  return draft as Draft | null;
}

export function saveDraft(actor: Actor, jobId: string, input: DraftInput): Promise<void> {
  const { cv, answers, ...text } = input;
  const data = {
    values: { ...text, answers: Array.from(answers, (answer) => answer ?? "") },
    cvId: cv ?? null,
  };
  return transaction(async () => {
    if (cv && actor.ageBand === "school") await checkSchoolAgeCv(actor, cv);
    await lockJobForReading(jobId);
    found(await db().job.findFirst({ where: { id: jobId, ...publicJob }, select: { id: true } }));
    const before = await findDraft(actor, jobId);
    await db().applicationDraft.upsert({
      where: { applicantId_jobId: { applicantId: actor.id, jobId } },
      create: { applicantId: actor.id, jobId, ...data },
      update: data,
      select: { jobId: true },
    });
    await removeUnusedFiles([before?.cv?.id]);
  });
}

export function deleteDrafts(where: Prisma.ApplicationDraftWhereInput): Promise<void> {
  return transaction(async () => {
    const drafts = await db().applicationDraft.findMany({ where, select: { cvId: true } });
    if (drafts.length === 0) return;
    await db().applicationDraft.deleteMany({ where });
    await removeUnusedFiles(drafts.map(({ cvId }) => cvId));
  });
}

export async function discardDraft(actor: Actor, jobId: string): Promise<void> {
  const where = { applicantId: actor.id, jobId };
  if (await db().applicationDraft.count({ where }))
    await recordActivity(actor.id, "account.draft_discarded", actor.id, { jobId });
  await deleteDrafts(where);
}

export function purgeDrafts(now: Date): Promise<void> {
  return deleteDrafts({ updatedAt: olderThan(now, retention.applicationDraftDays * day) });
}

export interface DraftSummary {
  updatedAt: Date;
  /** The job no longer takes applications, and a hidden one has no page either. */
  state: "open" | "closed" | "hidden";
  job: { id: string; title: string; company: { name: string } };
}

export async function listDrafts(actor: Actor, now: Date): Promise<DraftSummary[]> {
  const company = { select: { name: true, isPublic: true } };
  const drafts = await db().applicationDraft.findMany({
    where: { applicantId: actor.id },
    orderBy: { updatedAt: "desc" },
    take: 20,
    select: {
      updatedAt: true,
      job: {
        select: { id: true, title: true, state: true, deadline: true, suspendedAt: true, company },
      },
    },
  });
  return drafts.map(({ updatedAt, job: { suspendedAt, ...job } }) => {
    const state = currentState(job, now) === "open" ? "open" : "closed";
    return { updatedAt, job, state: suspendedAt || !job.company.isPublic ? "hidden" : state };
  });
}
