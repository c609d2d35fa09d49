import { basename } from "node:path";
import { londonTime } from "~/lib/dates";
import { Refusal } from "~/lib/errors";
import { eachRow } from "~/platform/formats/bulk-csv.server";
import type { ZipFiles } from "~/platform/formats/zip.server";

/** Reads one file of a feed, giving each row's cells in the order asked for. Says whether it was there. */
export type ReadTable = (
  name: string,
  columns: { needed: string[]; optional?: string[] },
  take: (cells: string[]) => void,
) => Promise<boolean>;

export function tablesOf(
  files: ZipFiles,
  progress: (file: string, rows: number) => void,
): ReadTable {
  return async (name, { needed, optional = [] }, take) => {
    const [, open] = [...files].find(([path]) => basename(path).toLowerCase() === name) ?? [];
    if (!open) return false;
    let positions: number[] | undefined;
    let least = 0;
    await eachRow(open(), (cells, line) => {
      if (line % 100_000 === 0) progress(name, line);
      if (cells.length === 1 && !cells[0]?.trim()) return;
      try {
        if (cells.length < least) throw new Refusal("it stops part of the way through.");
        if (positions) return take(positions.map((position) => cells[position]?.trim() ?? ""));
        const headings = cells.map((cell) => cell.trim().toLowerCase());
        const missing = needed.find((column) => !headings.includes(column));
        if (missing) throw new Refusal(`it has no column ${missing}.`);
        positions = [...needed, ...optional].map((column) => headings.indexOf(column));
        least = Math.max(0, ...positions.slice(0, needed.length).map((position) => position + 1));
      } catch (error) {
        throw error instanceof Refusal
          ? new Refusal(`${name}, line ${line}: ${error.message}`)
          : error;
      }
    });
    return true;
  };
}

/** Seconds. The hours may pass 24. */
export function readTime(text: string): number {
  const [, hours, minutes, seconds] = /^(\d{1,2}):([0-5]\d)(?::([0-5]\d))?$/.exec(text) ?? [];
  if (!hours) throw new Refusal(`"${text}" is not a time.`);
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds ?? 0);
}

export function readDay(text: string): string {
  const day = text.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  if (!londonTime(`${day}T12:00`)) throw new Refusal(`"${text}" is not a date.`);
  return day;
}
