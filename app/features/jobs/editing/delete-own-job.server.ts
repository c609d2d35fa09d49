import { recordActivity } from "~/features/activity/record-activity.server";
import type { Editor } from "~/features/companies/company";
import { removeUnusedFiles } from "~/features/files/remove-files.server";
import { Conflict } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { lockOwnJob } from "./own-job.server";

/** Deletes a job that nobody has applied for. */
export function deleteOwnJob(editor: Editor, id: string): Promise<void> {
  return transaction(async () => {
    const job = await lockOwnJob(editor, id);
    if (job._count.applications > 0) {
      throw new Conflict(
        "People have applied for this job, so you can close it but not delete it.",
      );
    }
    const { drafts } = await db().job.delete({
      where: { id },
      select: { drafts: { select: { cvId: true } } },
    });
    await removeUnusedFiles(drafts.map(({ cvId }) => cvId));
    await recordActivity(editor.id, "job.deleted", id, { companyId: editor.companyId });
  });
}
