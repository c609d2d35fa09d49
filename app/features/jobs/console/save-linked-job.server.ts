import { findOwner, actForCompany } from "~/features/companies/team/ownership.server";
import { UserError } from "~/lib/errors";
import { transaction } from "~/platform/db.server";
import type { JobInput } from "../editing/job-form";
import { saveJob } from "../editing/save-job.server";

/** Saves a job for a company. If it has no owner, nobody would read an application sent here. */
export function saveLinkedJob(
  adminId: string,
  companyId: string,
  input: JobInput,
  now: Date,
  id?: string,
): Promise<string> {
  return transaction(async () => {
    const editor = await actForCompany(
      adminId,
      companyId,
      `${id ? "edited your" : "written a"} job, “${input.title}”`,
    );
    if (!input.applyUrl && !(await findOwner(companyId))) {
      throw new UserError(
        "Enter the link to apply. This company has no owner to read applications here.",
        { field: "applyUrl" },
      );
    }
    return saveJob(editor, input, now, id);
  });
}
