import { posix } from "node:path";
import { dateToDay, day } from "~/lib/dates";
import { Refusal } from "~/lib/errors";
import { openXmlParts, type ReadPart } from "./xml-parts.server";

// The xlsx libraries hold a workbook's XML whole, at ten to fifty times its size. This reads only
// the cells' values, as they stream past. The format is ECMA-376.

export interface Worksheet {
  name: string;
  /** Trimmed, as text, and without the blank ones. They are numbered as Excel shows them. */
  rows: { number: number; cells: string[] }[];
}

/** What a cell refers to by number. */
interface Lookups {
  texts: string[];
  isDateStyle: boolean[];
  /** The number that stands for 1 January 1970. */
  epoch: number;
}

interface Cell {
  column: number;
  type: string;
  style: number;
}

/** Blank ones included. */
const mostRows = 200_000;
const mostCells = 2_000_000;
const mostTexts = 400_000;
const mostSheets = 500;
/** Excel's own limit, with room for its escapes. */
const longestText = 65_536;

function tooMuch(): Refusal {
  return new Refusal(
    "This workbook is too big to open. Copy just the rows that you need to a new one, or save them as CSV.",
    { status: 413 },
  );
}

/** Collects a value, which comes in pieces when parts of it are formatted differently. */
function textCollector(): { add(piece: string, path: readonly string[]): void; take(): string } {
  let pieces: string[] = [];
  let length = 0;
  return {
    add(piece, path) {
      const [parent, name] = path.slice(-2);
      // rPh is a guide to pronunciation.
      if ((name !== "t" && name !== "v") || parent === "rPh") return;
      if ((length += piece.length) > longestText) throw tooMuch();
      pieces.push(piece);
    },
    take() {
      const text = pieces.join("");
      [pieces, length] = [[], 0];
      return text
        .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
        .trim();
    },
  };
}

async function readTexts(read: ReadPart, path: string): Promise<string[]> {
  const texts: string[] = [];
  const value = textCollector();
  await read(path, {
    text: value.add,
    close(name) {
      if (name === "si" && texts.push(value.take()) > mostTexts) throw tooMuch();
    },
  });
  return texts;
}

/** A date is a number, and only its style says otherwise. */
async function readDateStyles(read: ReadPart, path: string): Promise<boolean[]> {
  const dateFormats = new Set([14, 15, 16, 17, 18, 19, 20, 21, 22, 45, 46, 47]);
  const isDateStyle: boolean[] = [];
  await read(path, {
    open(name, attribute, parent) {
      const format = Number(attribute("numFmtId"));
      if (name === "xf" && parent === "cellXfs") isDateStyle.push(dateFormats.has(format));
      if (name !== "numFmt" || parent !== "numFmts") return;
      // Words to print, colours and currencies may have any letters in them.
      const code = attribute("formatCode")?.replace(/"[^"]*"|\[[^[\]]*\]|[\\_*]./g, "") ?? "";
      if (/[dmyhs]/i.test(code)) dateFormats.add(format);
      else dateFormats.delete(format);
    },
  });
  return isDateStyle;
}

function asText(value: string, { type, style }: Cell, lookups: Lookups): string {
  if (value === "") return "";
  if (type === "s") return lookups.texts[Number(value)] ?? damaged();
  if (type === "b") return String(value === "1");
  if (type === "d") return value.slice(0, 10);
  // A formula's error is kept as text, so that it can be reported.
  if (type !== "n" || Number.isNaN(Number(value))) return value;
  const date = new Date((Math.floor(Number(value)) - lookups.epoch) * day);
  const isDate = lookups.isDateStyle[style] && date.getUTCFullYear() <= 9999;
  return isDate ? dateToDay(date) : String(Number(value));
}

function damaged(): never {
  throw new Error("The workbook does not follow the format");
}

/** "B7" is column 2. */
function columnOf(place: string): number {
  const [, letters = damaged()] = /^([A-Z]{1,3})\d+$/.exec(place) ?? [];
  return [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0);
}

async function readRows(
  read: ReadPart,
  path: string,
  lookups: Lookups,
  checkSize: (filledRows: number, moreCells: number) => void,
): Promise<Worksheet["rows"]> {
  const rows: Worksheet["rows"] = [];
  const value = textCollector();
  let number = 0;
  let filled: string[] = [];
  let cell: Cell = { column: 0, type: "n", style: 0 };

  await read(path, {
    // A row or a cell that does not say where it is follows the one before.
    open(name, attribute, parent) {
      if (name === "row" && parent === "sheetData") {
        const place = attribute("r") ?? String(number + 1);
        number = /^\d{1,7}$/.test(place) ? Number(place) : damaged();
        if (number > mostRows) throw tooMuch();
        [filled, cell.column] = [[], 0];
      } else if (name === "c") {
        const place = attribute("r");
        const column = place ? columnOf(place) : cell.column + 1;
        cell = { column, type: attribute("t") ?? "n", style: Number(attribute("s") ?? 0) };
      }
    },
    text: value.add,
    close(name) {
      const text = name === "c" && asText(value.take(), cell, lookups);
      if (text) filled[cell.column - 1] = text;
      if (name !== "row" || filled.length === 0) return;
      checkSize(rows.length + 1, filled.length);
      rows.push({ number, cells: Array.from(filled, (each) => each ?? "") });
      filled = [];
    },
  });
  return rows;
}

async function readSheets(
  read: ReadPart,
  checkRows: (count: number) => void,
): Promise<Worksheet[]> {
  // Each part's path, under its id and under its kind.
  const paths = new Map<string | undefined, string>();
  await read("xl/_rels/workbook.xml.rels", {
    open(name, attribute) {
      if (name !== "Relationship") return;
      const path = posix.resolve("/xl", attribute("Target") ?? "").slice(1);
      paths.set(attribute("Id"), path).set(posix.basename(attribute("Type") ?? ""), path);
      if (paths.size > mostSheets * 2) throw tooMuch();
    },
  });

  const listed: { name: string; path: string }[] = [];
  let epoch = 25_569;
  await read("xl/workbook.xml", {
    open(name, attribute) {
      if (name === "workbookPr" && /^(1|true)$/.test(attribute("date1904") ?? "")) epoch = 24_107;
      // An old macro sheet is listed with no part.
      const path = name === "sheet" && paths.get(attribute("id"));
      if (path && listed.push({ name: attribute("name") ?? "", path }) > mostSheets)
        throw tooMuch();
    },
  });
  if (listed.length === 0) damaged();

  const lookups = {
    texts: await readTexts(read, paths.get("sharedStrings") ?? "xl/sharedStrings.xml"),
    isDateStyle: await readDateStyles(read, paths.get("styles") ?? "xl/styles.xml"),
    epoch,
  };
  let [cells, allRows] = [0, 0];
  function checkSize(filledRows: number, moreCells: number): void {
    checkRows(filledRows);
    if ((cells += moreCells) > mostCells || ++allRows > mostRows) throw tooMuch();
  }
  const sheets: Worksheet[] = [];
  for (const { name, path } of listed) {
    sheets.push({ name, rows: await readRows(read, path, lookups, checkSize) });
  }
  return sheets;
}

/**
 * Every sheet of an xlsx file, read in bounded memory. `checkRows` hears how many rows a sheet has
 * so far, and may throw. Throws a Refusal for a file that it cannot read.
 */
export async function readWorkbook(
  bytes: Buffer,
  checkRows: (count: number) => void,
): Promise<Worksheet[]> {
  try {
    return await readSheets(await openXmlParts(bytes, tooMuch), checkRows);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // Everything above works in memory, so the file is at fault.
    throw new Refusal(
      "This file is damaged, or is not an Excel workbook. Open it, save it as .xlsx or CSV, and try again.",
    );
  }
}
