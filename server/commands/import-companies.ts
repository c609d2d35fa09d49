import { readFile, stat } from "node:fs/promises";
import { looseKey } from "~/features/imports/company-row";
import type { CompanySheet } from "~/features/imports/company-sheet";
import { importCompanies, previewImport } from "~/features/imports/import-companies.server";
import { type ImportPlan, matchSector } from "~/features/imports/import-plan";
import { type ImportChoices, outcomeLabels } from "~/features/imports/import-preview";
import { checkFileSize, readCompanySheet } from "~/features/imports/read-company-sheet.server";
import { Refusal } from "~/lib/errors";
import { plural } from "~/lib/text";
import { type Sector, sectors } from "~/site";
import { withSiteDatabase } from "../database/site-database";

export interface ImportOptions {
  dryRun?: boolean;
  listAll?: boolean;
  /** Each is "THEIRS=OURS". */
  sector?: string[];
}

function readMapping(mapping: string): [string, Sector] {
  const [, theirs, ours = ""] = /^(.+)=(.+)$/.exec(mapping) ?? [];
  const sector = matchSector(ours);
  if (theirs && sector) return [looseKey(theirs), sector];
  throw new Refusal(
    `--sector "${mapping}" must be THEIRS=OURS, where OURS is one of: ${sectors.join(", ")}.`,
  );
}

async function readSheet(path: string): Promise<CompanySheet> {
  const file = await stat(path).catch(() => undefined);
  if (!file || file.isDirectory()) throw new Refusal(`There is no file at ${path}.`);
  checkFileSize(file.size);
  return readCompanySheet(await readFile(path));
}

function report({ rows, summary }: ImportPlan, choices: ImportChoices, dryRun: boolean): void {
  const { counts, incomplete, unknownSectors, unread } = summary;
  for (const { number, name, outcome, notes, details } of rows) {
    if (outcome === "new" && !dryRun) continue;
    const parts = [`Row ${number}`, outcomeLabels[outcome], name, details, notes.join(" ")];
    (outcome === "wrong" ? console.error : console.log)(parts.filter(Boolean).join(" | "));
  }
  for (const part of unread) console.log(`Not read. ${part}`);
  for (const { key, typed, rows: count } of unknownSectors) {
    if (Object.hasOwn(choices.sectors, key)) continue;
    console.log(
      `The sector "${typed}", in ${plural(count, "row")}, is left blank. Map it with --sector "${typed}=SECTOR".`,
    );
  }
  if (incomplete > 0 && !choices.listAll) {
    console.log(`Too few details to be listed: ${plural(incomplete, "company")}. See --list-all.`);
  }
  console.log(
    `${dryRun ? "Would import" : "Imported"} ${plural(counts.new, "company")}, leaving out ${plural(counts.duplicate, "duplicate")} and ${plural(counts.wrong, "wrong row")}.`,
  );
}

function showProgress(saved: number, total: number): void {
  if (saved < total) console.error(`${plural(saved, "company")} so far`);
}

export async function importCompanyFile(path: string, options: ImportOptions): Promise<void> {
  const { dryRun = false, listAll = false, sector: mappings = [] } = options;
  const choices = { listAll, sectors: Object.fromEntries(mappings.map(readMapping)) };
  // Before the database, which can take seconds to start.
  const sheet = await readSheet(path);

  await withSiteDatabase(async () => {
    const source = { actorId: null, importId: "command-line" };
    const plan = await (dryRun
      ? previewImport(sheet, choices)
      : importCompanies(source, sheet, choices, showProgress));
    report(plan, choices, dryRun);
    if (plan.summary.counts.wrong > 0) {
      throw new Refusal("Correct the wrong rows and run this again. Nothing is imported twice.");
    }
  });
}
