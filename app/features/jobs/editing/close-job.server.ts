import { recordActivity } from "~/features/activity/record-activity.server";
import type { Editor } from "~/features/companies/company";
import { Conflict } from "~/lib/errors";
import { transaction } from "~/platform/db.server";
import { editJob, lockOwnJob } from "./own-job.server";

/** Stops new applications. Those already sent stay as they are. */
export function closeJob(editor: Editor, id: string, filled: boolean, now: Date): Promise<void> {
  return transaction(async () => {
    const job = await lockOwnJob(editor, id);
    if (job.state === "draft") {
      throw new Conflict("This job is a draft, so there is nothing to close.");
    }
    if (job.state === "closed" && (job.filled || !filled)) return;

    await editJob(id, { state: "closed", filled, closedAt: now });
    await recordActivity(editor.id, filled ? "job.filled" : "job.closed", id);
  });
}
