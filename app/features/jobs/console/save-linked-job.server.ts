import type { JobInput } from "../editing/job-form";
import { saveJob } from "../editing/save-job.server";
import { Refusal } from "~/lib/errors";
import { transaction } from "~/platform/db.server";
import { standIn } from "~/features/companies/team/ownership.server";

/** Saves a job for a company with no owner. Nobody there would read an application sent here. */
export function saveLinkedJob(
  adminId: string,
  companyId: string,
  input: JobInput,
  now: Date,
  id?: string,
): Promise<string> {
  return transaction(async () => {
    const editor = await standIn(adminId, companyId);
    if (!input.applyUrl) {
      throw new Refusal(
        "Enter the link to apply. This company has no owner to read applications here.",
        { field: "applyUrl" },
      );
    }
    return saveJob(editor, input, now, id);
  });
}
