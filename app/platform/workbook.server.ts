import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import readXlsxFile from "read-excel-file/node";
import yauzl from "yauzl";
import yazl from "yazl";
import { dateToDay } from "~/lib/dates";
import { Refusal } from "~/lib/errors";

export interface Worksheet {
  name: string;
  /** Trimmed, as text, and without the blank ones. They are numbered as Excel shows them. */
  rows: { number: number; cells: string[] }[];
}

// The reader holds a whole workbook in memory, as a full grid. So a small file could exhaust it, by
// unpacking to gigabytes, by holding millions of tiny elements or by filling one cell in the far
// corner. These are checked before it runs.
const mostParts = 1000;
const mostUnpackedBytes = 32 * 1024 * 1024;
const mostGridCells = 4_000_000;
const mostElements = 1_500_000;
/** Blank ones included. These cost the reader far more than other elements do. */
const mostRowsAndStyles = 200_000;

/** A row's or a cell's place, and whether it has formatting only. */
const places = /[\s:]r\s*=\s*["']([^"']*)["'](\s*(?:\w+="\w*"\s*){0,8}\/>)?/g;

function tooMuch(): Refusal {
  return new Refusal(
    "This workbook is too big to open. Copy just the rows that you need to a new one, or save them as CSV.",
    { status: 413 },
  );
}

function columnNumber(letters: string): number {
  return [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0);
}

function count(text: string, pattern: RegExp): number {
  let matches = 0;
  while (pattern.test(text)) matches++;
  return matches;
}

function measure(xml: string): { filledRows: number; gridCells: number } {
  const filled = new Set<string>();
  let [height, width] = [0, 0];
  for (const [, place = "", empty] of xml.matchAll(places)) {
    const [, letters = "", row = ""] = /^([A-Z]{0,3})(\d{1,7})$/.exec(place) ?? [];
    if (!row) throw new Error("A cell has no proper address");
    height = Math.max(height, Number(row));
    if (!letters || empty) continue;
    filled.add(row);
    width = Math.max(width, columnNumber(letters));
  }
  if (height > mostRowsAndStyles) throw tooMuch();
  return { filledRows: filled.size, gridCells: height * Math.max(width, 1) };
}

/** Packs the checked parts afresh, so that the reader cannot find any that the check did not. */
async function checkedCopy(bytes: Buffer, checkRows: (count: number) => void): Promise<Buffer> {
  const zip = await promisify<Buffer, yauzl.ZipFile>(yauzl.fromBuffer)(bytes);
  if (zip.entryCount > mostParts) throw tooMuch();
  const parts: yauzl.Entry[] = [];
  zip.on("entry", (entry: yauzl.Entry) => {
    if (/\.(xml|rels)$/.test(entry.fileName)) parts.push(entry);
  });
  await once(zip, "end");
  // The sizes are only claims, but reading a part fails as soon as it outgrows its claim.
  const unpacked = parts.reduce((total, part) => total + part.uncompressedSize, 0);
  if (unpacked > mostUnpackedBytes) throw tooMuch();

  const read = promisify<yauzl.Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  const copy = new yazl.ZipFile();
  let [elements, costly, cells] = [0, 0, 0];
  for (const part of parts) {
    const xml = (await buffer(await read(part))).toString();
    if (xml.includes("sheetData")) {
      const { filledRows, gridCells } = measure(xml);
      checkRows(filledRows);
      cells += gridCells;
    }
    elements += count(xml, /<[^/]/g);
    costly += count(xml, /[<:](row|xf)[\s/>]/g);
    if (cells > mostGridCells || elements > mostElements || costly > mostRowsAndStyles) {
      throw tooMuch();
    }
    // The reader would turn a formula's error into a blank. As text, it can be reported.
    const mended = xml.replace(/(<c [^<>]{0,80})\bt="e"/g, '$1t="str"');
    copy.addBuffer(Buffer.from(mended), part.fileName, { compress: false });
  }
  copy.end();
  return buffer(copy.outputStream);
}

function asText(cell: unknown): string {
  return cell instanceof Date ? dateToDay(cell) : String(cell ?? "").trim();
}

/**
 * Every sheet of an xlsx file, read in bounded memory. `checkRows` hears how many rows each sheet
 * has before any is read, and may throw. Throws a Refusal for a file that it cannot read.
 */
export async function readWorkbook(
  bytes: Buffer,
  checkRows: (count: number) => void,
): Promise<Worksheet[]> {
  try {
    const sheets = await readXlsxFile(await checkedCopy(bytes, checkRows));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.flatMap((row, index) => {
        const cells = row.map(asText);
        return cells.some(Boolean) ? { number: index + 1, cells } : [];
      }),
    }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // Everything above works in memory, so the file is at fault.
    throw new Refusal(
      "This file is damaged, or is not an Excel workbook. Open it, save it as .xlsx or CSV, and try again.",
    );
  }
}
