import { recordActivity } from "~/features/activity/record-activity.server";
import type { Editor } from "~/features/companies/company";
import { removeUnusedFiles } from "~/features/files/remove-files.server";
import { db, transaction } from "~/platform/db.server";
import { fileIdsOf, lockOwnStory } from "./own-story.server";

/** Deletes a story and its pictures. */
export function deleteStory(editor: Editor, id: string, now: Date): Promise<void> {
  return transaction(async () => {
    const story = await lockOwnStory(editor, id, now);
    await db().story.delete({ where: { id } });
    await removeUnusedFiles(fileIdsOf(story));
    await recordActivity(editor.id, "story.deleted", id, { companyId: editor.companyId });
  });
}
