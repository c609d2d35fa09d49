import { buffer } from "node:stream/consumers";
import { openFile } from "~/features/files/open-file.server";
import { pack, unpack } from "~/features/spreadsheets/pack.server";
import { readSheet } from "~/features/spreadsheets/read-sheet.server";
import { withFields, type Sheet } from "~/features/spreadsheets/sheet";
import { hour } from "~/lib/dates";
import { found, UserError } from "~/lib/errors";
import { couldBeIdentifier } from "~/lib/identifier";
import { retention } from "~/lib/retention";
import { olderThan } from "~/platform/cut-offs.server";
import { db } from "~/platform/db.server";
import { settings } from "~/platform/settings.server";
import { applyRun, type RunResult } from "../apply-run.server";
import { planRun, type RunPlan, type SourceBasics } from "../plan-run.server";
import { jobSheet, type JobColumn } from "./job-columns";
import { readJobRows } from "./read-job-rows.server";
/** Every spreadsheet is one source, so that a corrected file changes the jobs that an earlier one added. */
const source = (): SourceBasics => ({
  id: "spreadsheet",
  kind: "spreadsheet",
  name: `a list kept by ${settings().operatorName}`,
  companyId: null,
});

export async function previewJobs(sheet: Sheet<JobColumn>, now: Date): Promise<RunPlan> {
  return planRun(source(), await readJobRows(sheet), now);
}

/** One file need not have every job, so those that it lacks are closed only if that is asked for. */
export async function importJobs(
  actorId: string | null,
  sheet: Sheet<JobColumn>,
  closeMissing: boolean,
  now: Date,
): Promise<RunResult> {
  const reading = await readJobRows(sheet);
  const isDoubtful = reading.items.some((item) => "problems" in item);
  if (closeMissing && isDoubtful)
    throw new UserError(
      "Correct the wrong rows before closing jobs that are missing from the file.",
    );
  await db().source.createMany({ data: source(), skipDuplicates: true });
  return applyRun(actorId, source(), reading, closeMissing ? "all" : "none", now);
}

/** In the console, a file's rows wait here until they are imported. Gives the id of its preview. */
export async function keepJobSheet(fileId: string, now: Date): Promise<string> {
  const { name, stream } = await openFile(fileId);
  const sheet = await readSheet(await buffer(stream), jobSheet);
  await readJobRows(sheet);
  return (
    await db().jobImport.create({
      data: { fileName: name, sheet: await pack(sheet), createdAt: now },
      select: { id: true },
    })
  ).id;
}

export async function findJobSheet(
  id: string,
): Promise<{ fileName: string; sheet: Sheet<JobColumn> } | null> {
  const kept = couldBeIdentifier(id) ? await db().jobImport.findUnique({ where: { id } }) : null;
  return kept && { fileName: kept.fileName, sheet: await unpack(kept.sheet) };
}

export async function chooseJobColumns(id: string, fields: (JobColumn | null)[]): Promise<void> {
  const { sheet } = found(await findJobSheet(id));
  await db().jobImport.updateMany({
    where: { id },
    data: { sheet: await pack(withFields(sheet, fields, jobSheet)) },
  });
}

export async function purgeJobSheets(now: Date): Promise<void> {
  await db().jobImport.deleteMany({
    where: { createdAt: olderThan(now, retention.unattachedFileHours * hour) },
  });
}
