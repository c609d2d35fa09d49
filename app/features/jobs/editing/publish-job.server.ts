import { recordActivity } from "~/features/activity/record-activity.server";
import type { Editor } from "~/features/companies/company";
import { lockCompanyForReading } from "~/features/companies/profile/find-profile.server";
import { Conflict, UserError } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { currentState } from "../job";
import { editJob, lockOwnJob } from "./own-job.server";
import { suspendIfCopy, opening } from "./save-job.server";

/** Publishes a draft as it stands. One that a colleague has already published is left alone. */
export function publishJob(
  editor: Editor,
  id: string,
  now: Date,
  seenVersion?: number,
): Promise<void> {
  return transaction(async () => {
    await lockCompanyForReading(editor.companyId);
    const { state, deadline, version } = await lockOwnJob(editor, id);
    if (state !== "draft") return;
    if (seenVersion !== undefined && seenVersion !== version) {
      throw new Conflict(
        "Somebody else has changed this draft, so it is not published yet. Read it again below first.",
        { amend: { version: String(version) } },
      );
    }
    if (currentState({ state: "open", deadline }, now) === "closed") {
      throw new UserError("The closing date has passed. Edit the job to choose a new one.");
    }
    await editJob(id, opening(now));
    await recordActivity(editor.id, "job.published", id, { companyId: editor.companyId });
    await suspendIfCopy(id, now);
  });
}

/** A newly approved company's jobs are new to the public today, however long they have waited. */
export async function redateOpenJobs(companyId: string, now: Date): Promise<void> {
  await db().job.updateMany({ where: { companyId, state: "open" }, data: { publishedAt: now } });
}
