// A backup is gzipped JSON, one record to a line. docs/operators/backups.md describes it for operators.
// Backups outlive releases: a change here needs a new version, and the old ones must still be read.
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { z } from "zod";

export const formatName = "makers-backup";
export const formatVersion = 1;

const signature = z.object({ format: z.literal(formatName), version: z.number() });
const header = signature.extend({
  takenAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
});
const totals = z.object({ rows: z.number(), tasks: z.number(), files: z.number() });

const record = z.union([
  /** Of the table last named. Each value is as Postgres writes it in text. */
  z.object({ row: z.array(z.string().nullable()) }),
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ task: z.string(), data: z.record(z.string(), z.unknown()), due: z.iso.datetime() }),
  /** One stored copy of the row in `files` with this id. */
  z.object({ file: z.string(), copy: z.string(), base64: z.string() }),
  z.object({ end: totals }),
]);

export type Header = z.infer<typeof header>;
export type Totals = z.infer<typeof totals>;
export type BackupRecord = z.infer<typeof record>;

export const noTotals = (): Totals => ({ rows: 0, tasks: 0, files: 0 });

export function count(totals: Totals, record: Header | BackupRecord): void {
  if ("row" in record) totals.rows++;
  if ("task" in record) totals.tasks++;
  if ("file" in record) totals.files++;
}

async function* valuesIn(path: string): AsyncGenerator<unknown> {
  // An error in either stream ends the loop below.
  const text = pipeline(createReadStream(path), createGunzip(), () => {}).setEncoding("utf8");
  // readline would read far ahead, and one line may hold a whole CV.
  let unfinished = "";
  for await (const chunk of text as AsyncIterable<string>) {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

function isDamage(error: unknown): boolean {
  const { code = "" } = error as NodeJS.ErrnoException;
  return error instanceof SyntaxError || error instanceof z.ZodError || code.startsWith("Z_");
}

export async function readHeader(path: string): Promise<Header> {
  try {
    for await (const first of valuesIn(path)) {
      const { version } = signature.parse(first);
      if (version === formatVersion) return header.parse(first);
      throw new Error(`${path} is in format ${version}, from a newer release. Upgrade first.`);
    }
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  throw new Error(`${path} is not a backup of this site, or its start is damaged.`);
}

/** Every record after the header. It throws, at the end if not before, unless the file is whole. */
export async function* readRecords(path: string): AsyncGenerator<BackupRecord> {
  const found = noTotals();
  let last: BackupRecord | undefined;
  try {
    const values = valuesIn(path);
    await values.next();
    for await (const value of values) {
      last = record.parse(value);
      count(found, last);
      yield last;
    }
    if (last && "end" in last && JSON.stringify(last.end) === JSON.stringify(found)) return;
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  throw new Error(`${path} is cut off or damaged.`);
}
