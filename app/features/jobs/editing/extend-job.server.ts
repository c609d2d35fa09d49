import { recordActivity } from "~/features/activity/record-activity.server";
import type { Editor } from "~/features/companies/company";
import { holdCompany } from "~/features/companies/profile/find-profile.server";
import { dateToDay, formatDate } from "~/lib/dates";
import { Refusal } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { currentState } from "../job";
import { checkDeadline, deadlineDate } from "./deadline";
import { lockPostedJob, type OwnJob } from "./own-job.server";
import { holdIfAlike, opening } from "./save-job.server";

async function lockPublished(editor: Editor, id: string): Promise<OwnJob> {
  await holdCompany(editor.companyId);
  const job = await lockPostedJob(editor, id);
  if (job.state !== "draft") return job;
  throw new Refusal("This job is a draft. Edit it to publish it.", { status: 409 });
}

function checkNewDeadline({ endsOn }: OwnJob, deadline: string | null, now: Date): void {
  checkDeadline(deadline, now);
  if (endsOn && (!deadline || deadline > dateToDay(endsOn))) {
    throw new Refusal(
      `The work experience ends on ${formatDate(endsOn)}. Choose a date by then, or edit the job to change its dates.`,
      { field: "deadline" },
    );
  }
}

/** Gives a job a new closing date. One that a colleague has closed meanwhile stays closed. */
export function extendJob(
  editor: Editor,
  id: string,
  deadline: string | null,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const job = await lockPublished(editor, id);
    if (job.state === "closed") {
      throw new Refusal("This job has been closed. Relist it to open it again.", { status: 409 });
    }
    checkNewDeadline(job, deadline, now);
    await db().job.update({
      where: { id },
      data: { deadline: deadlineDate(deadline), version: { increment: 1 } },
      select: { id: true },
    });
    await recordActivity(editor.id, "job.extended", id, { deadline });
    if (currentState(job, now) !== "open") await holdIfAlike(id, now);
  });
}

/** Opens a closed job again, as if it were posted today. */
export function relistJob(
  editor: Editor,
  id: string,
  deadline: string | null,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const job = await lockPublished(editor, id);
    if (currentState(job, now) === "open") {
      throw new Refusal("This job is already open.", { status: 409 });
    }
    checkNewDeadline(job, deadline, now);
    await db().job.update({
      where: { id },
      data: { ...opening(now), deadline: deadlineDate(deadline), version: { increment: 1 } },
      select: { id: true },
    });
    await recordActivity(editor.id, "job.relisted", id, { deadline });
    await holdIfAlike(id, now);
  });
}
