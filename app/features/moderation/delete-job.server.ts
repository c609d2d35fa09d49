import { deleteApplications } from "~/features/hiring/delete-applications.server";
import { deleteOwnJob } from "~/features/jobs/editing/delete-own-job.server";
import { lockOwnJob } from "~/features/jobs/editing/own-job.server";
import { transaction } from "~/platform/db.server";
import { companyOfJob } from "~/features/jobs/console/find-any-job.server";

/** Deletes a job even if people have applied, which its own company cannot, and tells them. */
export function deleteJob(adminId: string, id: string): Promise<void> {
  return transaction(async () => {
    const editor = { id: adminId, companyId: await companyOfJob(id) };
    await lockOwnJob(editor, id);
    await deleteApplications({ jobId: id }, { tellApplicants: true });
    await deleteOwnJob(editor, id);
  });
}
