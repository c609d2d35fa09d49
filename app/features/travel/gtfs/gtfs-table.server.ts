import { basename } from "node:path";
import { londonTime } from "~/lib/dates";
import { UserError } from "~/lib/errors";
import { copyOfCell, eachRow } from "~/platform/formats/delimited-text.server";
import type { ZipFiles } from "~/platform/formats/zip.server";

/** What is wrong with one row. It costs the trips that depend on that row, and no others. */
export class BadRow extends Error {}

/**
 * Reads one file of a feed, giving each row's cells in the order asked for. Says whether it was there.
 * `spoil` is given the first cell, which is the id, of each bad row.
 */
export type ReadTable = (
  name: string,
  columns: { needed: string[]; optional?: string[]; spoil?: (id: string) => void },
  take: (cells: string[]) => void,
) => Promise<boolean>;

export function tablesOf(
  files: ZipFiles,
  progress: (file: string, rows: number) => void,
  onBadRow: (problem: string) => void,
): ReadTable {
  return async (name, { needed, optional = [], spoil }, take) => {
    const [, open] = [...files].find(([path]) => basename(path).toLowerCase() === name) ?? [];
    if (!open) return false;
    let positions: number[] | undefined;
    let least = 0;
    await eachRow(open(), (cells, line) => {
      if (line % 100_000 === 0) progress(name, line);
      if (cells.length === 1 && !cells[0]?.trim()) return;
      if (!positions) {
        const headings = cells.map((cell) => cell.trim().toLowerCase());
        const missing = needed.find((column) => !headings.includes(column));
        if (missing) throw new UserError(`${name}, line ${line}: it has no column ${missing}.`);
        positions = [...needed, ...optional].map((column) => headings.indexOf(column));
        least = Math.max(0, ...positions.slice(0, needed.length).map((position) => position + 1));
        return;
      }
      const row = positions.map((position) => cells[position]?.trim() ?? "");
      try {
        if (cells.length < least) throw new BadRow("it stops part of the way through.");
        take(row);
      } catch (error) {
        if (!(error instanceof BadRow)) throw error;
        onBadRow(`${name}, line ${line}: ${error.message}`);
        spoil?.(copyOfCell(row[0] ?? ""));
      }
    });
    return true;
  };
}

/** Seconds. The hours may pass 24. */
export function readTime(text: string): number {
  const [, hours, minutes, seconds] = /^(\d{1,2}):([0-5]\d)(?::([0-5]\d))?$/.exec(text) ?? [];
  if (!hours) throw new BadRow(`"${text}" is not a time.`);
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds ?? 0);
}

export function readDay(text: string): string {
  const day = text.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  if (!londonTime(`${day}T12:00`)) throw new BadRow(`"${text}" is not a date.`);
  return day;
}
