import type { Importer, List } from "~/features/spreadsheets/importer";
import type { SheetRow } from "~/features/spreadsheets/sheet";
import { UserError } from "~/lib/errors";
import { plural } from "~/lib/text/text";
import { db } from "~/platform/db.server";
import { settings } from "~/platform/settings.server";
import { applyRun, type RunResult } from "../apply-run.server";
import { planRun, type RunPlan, type SourceBasics } from "../plan-run.server";
import { mostAdverts } from "../source";
import { jobSheet, type JobColumn } from "./job-columns";
import { readJobRows } from "./read-job-rows.server";

type JobList = List<JobColumn, SheetRow<JobColumn>>;

/** Its rows are kept as they were typed, since what they mean depends on the site's companies. */
export const jobImporter: Importer<JobColumn, SheetRow<JobColumn>, object> = {
  format: jobSheet,
  choices: {},
  async readRows(rows) {
    if (rows.length <= mostAdverts) return rows;
    const message = `This file has more than ${plural(mostAdverts, "job")}. Split it, and import each part.`;
    throw new UserError(message, { status: 413 });
  },
};

/** Every spreadsheet is one source, so that a corrected file changes the jobs that an earlier one added. */
const source = (): SourceBasics => ({
  id: "spreadsheet",
  kind: "spreadsheet",
  name: `a list kept by ${settings().operatorName}`,
  companyId: null,
});

export async function previewJobs(list: JobList, now: Date): Promise<RunPlan> {
  return planRun(source(), await readJobRows(list.rows), now);
}

/** One file need not have every job, so those that it lacks are closed only if that is asked for. */
export async function importJobs(
  actorId: string | null,
  list: JobList,
  closeMissing: boolean,
  now: Date,
): Promise<RunResult> {
  const snapshot = await readJobRows(list.rows);
  const isDoubtful = snapshot.items.some((item) => "problems" in item);
  if (closeMissing && isDoubtful)
    throw new UserError(
      "Correct the wrong rows before closing jobs that are missing from the file.",
    );
  await db().source.createMany({ data: source(), skipDuplicates: true });
  return applyRun(actorId, source(), snapshot, closeMissing ? "all" : "none", now);
}
