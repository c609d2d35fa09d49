import { recordActivity } from "~/features/activity/record-activity.server";
import { deleteApplications } from "../delete-applications.server";
import { NotFound } from "~/lib/errors";
import { transaction } from "~/platform/db.server";

export function deleteApplication(adminId: string, id: string): Promise<void> {
  return transaction(async () => {
    // First, while the log can still tell which company it was sent to.
    await recordActivity(adminId, "application.deleted", id);
    if ((await deleteApplications({ id }, { tellApplicants: true })) === 0) throw new NotFound();
  });
}
