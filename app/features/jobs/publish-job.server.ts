import { recordActivity } from "~/features/activity/record-activity.server";
import type { Editor } from "~/features/companies/company";
import { Refusal } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { currentState } from "./job";
import { lockOwnJob } from "./own-job.server";
import { opening } from "./save-job.server";

/** Publishes a draft as it stands. One that a colleague has already published is left alone. */
export function publishJob(editor: Editor, id: string, now: Date): Promise<void> {
  return transaction(async () => {
    const { state, deadline } = await lockOwnJob(editor, id);
    if (state !== "draft") return;
    if (currentState({ state: "open", deadline }, now) === "closed") {
      throw new Refusal("The closing date has passed. Edit the job to choose a new one.");
    }
    await db().job.update({
      where: { id },
      data: { ...opening(now), version: { increment: 1 } },
      select: { id: true },
    });
    await recordActivity(editor.id, "job.published", id, { companyId: editor.companyId });
  });
}
