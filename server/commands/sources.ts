import { readFile } from "node:fs/promises";
import { mapColumns } from "~/features/spreadsheets/map-columns.server";
import { checkFileSize, readSheet } from "~/features/spreadsheets/read-sheet.server";
import { describeUnread } from "~/features/spreadsheets/sheet";
import { countOutcomes } from "~/features/sources/plan-run.server";
import { describeCounts, outcomeLabels } from "~/features/sources/source";
import { importJobs, previewJobs } from "~/features/sources/spreadsheet/import-jobs.server";
import { jobSheet } from "~/features/sources/spreadsheet/job-columns";
import { syncSources } from "~/features/sources/sync.server";
import { UserError } from "~/lib/errors";
import { requireFile } from "~/platform/require-file.server";
import { withSiteDatabase } from "../database/site-database";

export function sync(): Promise<void> {
  return withSiteDatabase(async () => {
    const results: boolean[] = [];
    for await (const { ok, line } of syncSources(new Date())) {
      (ok ? console.log : console.error)(line);
      results.push(ok);
    }
    if (results.length === 0)
      console.log(
        "There is no source. Set APPRENTICESHIPS_API_KEY, or add a feed at /admin/sources.",
      );
    if (results.includes(false))
      throw new UserError("Not every source ran in full. See /admin/sources.");
  });
}

export interface JobFileOptions {
  dryRun?: boolean;
  closeMissing?: boolean;
  column?: string[];
}

export async function importJobFile(
  path: string,
  { dryRun, closeMissing = false, column = [] }: JobFileOptions,
): Promise<void> {
  checkFileSize(await requireFile(path));
  const sheet = mapColumns(await readSheet(await readFile(path), jobSheet), column, jobSheet);
  await withSiteDatabase(async () => {
    const plan = dryRun && (await previewJobs(sheet, new Date()));
    const { rows, counts } = plan
      ? {
          ...plan,
          counts: countOutcomes(
            plan,
            plan.toClose.length + (closeMissing ? plan.vanished.length : 0),
          ),
        }
      : await importJobs(null, sheet, closeMissing, new Date());
    for (const { label, outcome, title, details, notes = [] } of rows) {
      if (!dryRun && notes.length === 0 && ["new", "changed", "same"].includes(outcome)) continue;
      (outcome === "wrong" ? console.error : console.log)(
        [label, outcomeLabels[outcome], title, details, ...notes].join(" | "),
      );
    }
    for (const part of describeUnread(sheet)) console.log(`Not read. ${part}`);
    console.log(`${dryRun ? "Would import" : "Imported"}: ${describeCounts(counts)}.`);
    if (counts.wrong > 0)
      throw new UserError("Correct the wrong rows and run this again. Nothing is imported twice.");
  });
}
