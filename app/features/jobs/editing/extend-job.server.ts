import { recordActivity } from "~/features/activity/record-activity.server";
import type { Editor } from "~/features/companies/company";
import { lockCompanyForReading } from "~/features/companies/profile/find-profile.server";
import { dateToDay, formatDate } from "~/lib/dates";
import { Conflict, UserError } from "~/lib/errors";
import { transaction } from "~/platform/db.server";
import { currentState } from "../job";
import { checkDeadline, deadlineDate } from "./deadline";
import { editJob, lockPostedJob, type OwnJob } from "./own-job.server";
import { suspendIfCopy, opening } from "./save-job.server";

async function lockPublished(editor: Editor, id: string): Promise<OwnJob> {
  await lockCompanyForReading(editor.companyId);
  const job = await lockPostedJob(editor, id);
  if (job.state !== "draft") return job;
  throw new Conflict("This job is a draft. Edit it to publish it.");
}

function checkNewDeadline({ endsOn }: OwnJob, deadline: string | null, now: Date): void {
  checkDeadline(deadline, now);
  if (endsOn && (!deadline || deadline > dateToDay(endsOn))) {
    throw new UserError(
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
      throw new Conflict("This job has been closed. Relist it to open it again.");
    }
    checkNewDeadline(job, deadline, now);
    await editJob(id, { deadline: deadlineDate(deadline) });
    await recordActivity(editor.id, "job.extended", id, { deadline });
    if (currentState(job, now) !== "open") await suspendIfCopy(id, now);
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
      throw new Conflict("This job is already open.");
    }
    checkNewDeadline(job, deadline, now);
    await editJob(id, { ...opening(now), deadline: deadlineDate(deadline) });
    await recordActivity(editor.id, "job.relisted", id, { deadline });
    await suspendIfCopy(id, now);
  });
}
