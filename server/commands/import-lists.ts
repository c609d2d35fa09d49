import { readFile } from "node:fs/promises";
import { companyHeadings } from "~/features/imports/company-columns";
import { companyImporter } from "~/features/imports/company-list.server";
import { importCompanies } from "~/features/imports/import-companies.server";
import { planImport, type ImportPlan } from "~/features/imports/import-plan.server";
import { outcomeLabels, type ImportChoices } from "~/features/imports/import-preview";
import { countRun } from "~/features/sources/plan-run.server";
import { describeCounts, outcomeLabels as jobOutcomes } from "~/features/sources/source";
import {
  importJobs,
  jobImporter,
  previewJobs,
} from "~/features/sources/spreadsheet/import-jobs.server";
import {
  readList,
  type Importer,
  type List,
  type PreviewRow,
} from "~/features/spreadsheets/importer";
import { mapColumns } from "~/features/spreadsheets/map-columns.server";
import { checkFileSize, readSheet } from "~/features/spreadsheets/read-sheet.server";
import { columnName } from "~/features/spreadsheets/sheet";
import { listSectors, sectorMatcher } from "~/features/site/sectors.server";
import { UserError } from "~/lib/errors";
import { looseKey, plural } from "~/lib/text/text";
import { requireFile } from "~/platform/require-file.server";
import { withSiteDatabase } from "../database/site-database";

export interface ImportOptions {
  dryRun?: boolean;
  listAll?: boolean;
  /** Each is "THEIRS=OURS". */
  sector?: string[];
  column?: string[];
  leaveOut?: number[];
}

async function readMapping(mapping: string): Promise<[string, string]> {
  const [, theirs, ours = ""] = /^(.+)=(.+)$/.exec(mapping) ?? [];
  const sector = (await sectorMatcher())(ours);
  if (theirs && sector) return [looseKey(theirs), sector];
  throw new UserError(
    `--sector "${mapping}" must be THEIRS=OURS, where OURS is one of: ${(await listSectors()).join(", ")}.`,
  );
}

async function readFileAs<Field extends string, Row>(
  importer: Importer<Field, Row, object>,
  path: string,
  mappings: string[],
): Promise<List<Field, Row>> {
  const { format } = importer;
  checkFileSize(await requireFile(path));
  const sheet = mapColumns(await readSheet(await readFile(path), format), mappings, format);
  return readList(importer, sheet);
}

/** After a real import, the rows that went in with nothing to say are passed over. */
function reportRows(
  rows: PreviewRow[],
  labels: Record<string, string>,
  unread: string[],
  dryRun?: boolean,
): void {
  for (const { label, title, outcome, details, notes = [], needsLook } of rows) {
    if (!dryRun && !needsLook && ["new", "changed", "same"].includes(outcome)) continue;
    const parts = [label, labels[outcome], title, details, notes.join(" ")];
    (outcome === "wrong" ? console.error : console.log)(parts.filter(Boolean).join(" | "));
  }
  for (const part of unread) console.log(`Not read. ${part}`);
}

function failIfWrong({ wrong }: { wrong: number }): void {
  if (wrong > 0)
    throw new UserError("Correct the wrong rows and run this again. Nothing is imported twice.");
}

function reportCompanies({ summary }: ImportPlan, choices: ImportChoices, dryRun: boolean): void {
  const { counts, incomplete, unknownSectors } = summary;
  for (const { key, typed, rows: count } of unknownSectors) {
    if (Object.hasOwn(choices.sectors, key)) continue;
    console.log(
      `The sector "${typed}", in ${plural(count, "row")}, is left blank. Map it with --sector "${typed}=SECTOR".`,
    );
  }
  if (incomplete > 0 && !choices.listAll) {
    console.log(`Too few details to be listed: ${plural(incomplete, "company")}. See --list-all.`);
  }
  if (counts.filled > 0) {
    console.log(`${dryRun ? "Would add" : "Added"} details to ${plural(counts.filled, "page")}.`);
  }
  if (counts.dissolved > 0) console.log(`Left out ${plural(counts.dissolved, "dissolved body")}.`);
  const chosen = counts.leftOut > 0 ? `${plural(counts.leftOut, "chosen row")}, ` : "";
  console.log(
    `${dryRun ? "Would import" : "Imported"} ${plural(counts.new, "company")}, leaving out ${chosen}${plural(counts.duplicate, "duplicate")} and ${plural(counts.wrong, "wrong row")}.`,
  );
}

export async function importCompanyFile(path: string, options: ImportOptions): Promise<void> {
  const { dryRun = false, listAll = false, sector = [], column = [], leaveOut = [] } = options;

  // Before the database, which can take seconds to start.
  const list = await readFileAs(companyImporter, path, column);
  const missing = leaveOut.find((number) => !list.rows.some((row) => row.number === number));
  if (missing) throw new UserError(`--leave-out names row ${missing}, which holds no company.`);
  for (const each of list.columns) {
    if (each.field) console.log(`Read ${columnName(each)} as ${companyHeadings[each.field][0]}.`);
  }

  await withSiteDatabase(async () => {
    const choices = {
      listAll,
      sectors: Object.fromEntries(await Promise.all(sector.map(readMapping))),
      leftOut: leaveOut,
    };
    const source = { actorId: null, importId: "command-line" };
    const plan = await (dryRun
      ? planImport(list, choices)
      : importCompanies(source, list, choices, (saved, total) => {
          if (saved < total) console.error(`${plural(saved, "company")} so far`);
        }));
    reportRows(plan.rows, outcomeLabels, list.unread, dryRun);
    reportCompanies(plan, choices, dryRun);
    failIfWrong(plan.summary.counts);
  });
}

export interface JobFileOptions extends Pick<ImportOptions, "dryRun" | "column"> {
  closeMissing?: boolean;
}

export async function importJobFile(path: string, options: JobFileOptions): Promise<void> {
  const { dryRun, closeMissing = false, column = [] } = options;
  const list = await readFileAs(jobImporter, path, column);
  await withSiteDatabase(async () => {
    const plan = dryRun && (await previewJobs(list, new Date()));
    const closing = plan ? plan.toClose.length + (closeMissing ? plan.vanished.length : 0) : 0;
    const { rows, counts } = plan
      ? { ...plan, counts: countRun(plan, closing) }
      : await importJobs(null, list, closeMissing, new Date());
    reportRows(rows, jobOutcomes, list.unread, dryRun);
    console.log(`${dryRun ? "Would import" : "Imported"}: ${describeCounts(counts)}.`);
    failIfWrong(counts);
  });
}
