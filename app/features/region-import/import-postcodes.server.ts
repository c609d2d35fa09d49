import { createReadStream } from "node:fs";
import { readPostcodes } from "~/features/places/postcode-file.server";
import { savePostcodes } from "~/features/places/save-places.server";
import { hour } from "~/lib/dates";
import { UserError } from "~/lib/errors";
import type { Point } from "~/lib/geography";
import { transaction } from "~/platform/db.server";
import { streamRows } from "~/platform/formats/delimited-text.server";
import { requireFile } from "~/platform/require-file.server";
import { relocate, type Moved } from "./relocate.server";

export interface PostcodeImport {
  imported: number;
  /** Rows that their publisher gives no position. */
  unlocated: number;
  unreadable: number;
  /** The first few unreadable rows, each with its file, line and reason. */
  problems: string[];
}

type Progress = (path: string, imported: number) => void;

const batchSize = 10_000;
const mostProblems = 10;

async function importFile(
  path: string,
  report: PostcodeImport,
  progress?: Progress,
): Promise<void> {
  const batch = new Map<string, Point>();
  const counts = { located: 0, unlocated: 0, unreadable: 0 };
  let firstProblem: string | undefined;

  for await (const row of readPostcodes(streamRows(createReadStream(path)))) {
    counts[row.kind]++;
    if (row.kind === "located") batch.set(row.postcode, row);
    if (row.kind === "unreadable") {
      const problem = `line ${row.line}: ${row.reason}`;
      firstProblem ??= problem;
      if (report.problems.length < mostProblems) report.problems.push(`${path}, ${problem}`);
    }
    if (batch.size === batchSize) {
      await savePostcodes(batch);
      batch.clear();
      progress?.(path, report.imported + counts.located);
    }
  }
  // A few odd rows are normal, but this many mean that the columns are not what they seem.
  if (counts.unreadable > counts.located) {
    throw new UserError(`Most rows cannot be read, starting at ${firstProblem}.`);
  }
  await savePostcodes(batch);
  report.imported += counts.located;
  report.unlocated += counts.unlocated;
  report.unreadable += counts.unreadable;
  progress?.(path, report.imported);
}

/** Loads every file or none, then moves what the postcodes place better. It is safe to repeat. */
export async function importPostcodeFiles(
  paths: string[],
  progress?: Progress,
): Promise<PostcodeImport & Moved> {
  for (const path of paths) await requireFile(path);

  const report: PostcodeImport = { imported: 0, unlocated: 0, unreadable: 0, problems: [] };
  await transaction(async () => {
    for (const path of paths) {
      await importFile(path, report, progress).catch((error: unknown) => {
        if (!(error instanceof UserError)) throw error;
        throw new UserError(`${path}: ${error.message} Nothing was imported.`);
      });
    }
  }, 2 * hour);
  if (report.imported === 0) throw new UserError("No postcode in these files has a position.");

  return { ...report, ...(await relocate()) };
}
