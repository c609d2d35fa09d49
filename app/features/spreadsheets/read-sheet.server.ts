import { maxFileBytes } from "~/features/files/file";
import { UserError } from "~/lib/errors";
import { formatBytes, plural, truncate } from "~/lib/text/text";
import { findColumns, readRows } from "~/platform/formats/delimited-text.server";
import { readWorkbook, type Worksheet } from "~/platform/formats/workbook.server";
import { yielding } from "~/platform/yielding.server";
import {
  hasRequired,
  type ListFormat,
  listUnread,
  mostColumns,
  mostRows,
  quote,
  type Sheet,
} from "./sheet";

type Row = Worksheet["rows"][number];

interface Headings<Field> {
  sheet: Worksheet;
  row: Row;
  /** By the cell that names each. */
  fields: Map<number, Field>;
}

/** How far down the headings may be. */
const mostTitleRows = 30;

function tooMuch(limit: string): UserError {
  return new UserError(`This file ${limit}. Split it, and import each part.`, { status: 413 });
}

const tooLong = (): UserError => tooMuch(`has more than ${plural(mostRows, "row")}`);

export function checkFileSize(bytes: number): void {
  const limit = maxFileBytes("spreadsheet");
  if (bytes > limit) throw tooMuch(`is over ${formatBytes(limit)}`);
}

/** Programs write a link into a CSV file as the formula that a spreadsheet will run. */
function withLinks(number: number, cells: string[]): Row {
  const row: Row = { number, cells };
  cells.forEach((cell, at) => {
    const [, target, label] = /^=HYPERLINK\("([^"]+)"(?: ?[,;] ?"(.*)")?\)$/i.exec(cell) ?? [];
    if (!target) return;
    cells[at] = label || target;
    (row.links ??= {})[at] = target;
  });
  return row;
}

async function readCsv(bytes: Buffer): Promise<Worksheet> {
  const rows: Row[] = [];
  for await (const { line: number, cells } of yielding(readRows(bytes))) {
    const width = cells.findLastIndex(Boolean) + 1;
    if (width > mostColumns) throw new UserError(`Row ${number} has over ${mostColumns} columns.`);
    if (rows.push(withLinks(number, cells.slice(0, width))) > mostRows + mostTitleRows) {
      throw tooLong();
    }
  }
  return { name: "", rows, hidden: 0 };
}

/** Goes by what the file holds, since people rename them. */
async function readWorksheets(bytes: Buffer): Promise<Worksheet[]> {
  const start = bytes.toString("hex", 0, 4);
  if (start === "504b0304") return readWorkbook(bytes);
  if (start === "d0cf11e0") {
    throw new UserError(
      "This is an old Excel file, or has a password. Save it as .xlsx or CSV with no password, and try again.",
    );
  }
  return [await readCsv(bytes)];
}

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

/**
 * The row that names the most fields, so that a title is not mistaken for it. Failing that, the
 * first row of the longest sheet that is too wide to be a title.
 */
function findHeadings<Field extends string>(
  sheets: Worksheet[],
  kind: ListFormat<Field>,
): Headings<Field> {
  const candidates = sheets.flatMap((sheet) =>
    sheet.rows.slice(0, mostTitleRows).map((row) => {
      const found = Object.entries(findColumns(row.cells, kind.headings)) as [Field, number][];
      return { sheet, row, fields: new Map(found.map(([field, at]) => [at, field])) };
    }),
  );
  const ranked = candidates.toSorted((a, b) => b.fields.size - a.fields.size);
  const [longest] = sheets.toSorted((a, b) => b.rows.length - a.rows.length);
  const inLongest = candidates.filter(({ sheet }) => sheet === longest);
  const widest = Math.max(...inLongest.map(({ row }) => filled(row).length));
  const best =
    ranked.find(({ fields }) => hasRequired([...fields.values()], kind)) ??
    ranked.find(({ fields }) => fields.size > 1) ??
    inLongest.find(({ row }) => filled(row).length > widest / 2);
  if (best) return best;
  const isHidden = sheets.some(({ hidden }) => hidden > 0);
  throw new UserError(isHidden ? "Everything in this file is hidden." : "This file is empty.");
}

function describeOutside(
  sheets: Worksheet[],
  { sheet, row }: Headings<string>,
  isPrivate: boolean,
): string[] {
  const above = sheet.rows.slice(0, sheet.rows.indexOf(row));
  const others = sheets.filter((other) => other !== sheet);
  const names = (wanted: (other: Worksheet) => boolean): string[] =>
    others.filter(wanted).map(({ name }) => name);
  return [
    ...listUnread(
      "Rows above the headings",
      above.map((title) => (isPrivate ? `Row ${title.number}` : filled(title).join(", "))),
    ),
    ...(sheet.hidden > 0 ? [`Hidden rows or columns: ${plural(sheet.hidden, "value")}.`] : []),
    ...listUnread(
      "Other sheets",
      names(({ rows }) => rows.length > 0),
    ),
    ...listUnread(
      "Hidden sheets",
      names(({ rows, hidden }) => rows.length === 0 && hidden > 0),
    ),
  ];
}

/** Postgres cannot store these, and a workbook can hold them. */
function storable(text = ""): string {
  return text.replace(/[\0\p{Cs}]/gu, "");
}

/** Column 0 is A, and 26 is AA. */
function letterOf(at: number): string {
  return (at < 26 ? "" : letterOf(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));
}

/**
 * Finds the table in a CSV or xlsx file. Throws a UserError that says what to do if it cannot.
 * The titles of a private file are not quoted.
 */
export async function readSheet<Field extends string>(
  bytes: Buffer,
  kind: ListFormat<Field>,
  isPrivate = false,
): Promise<Sheet<Field>> {
  checkFileSize(bytes.length);
  const sheets = await readWorksheets(bytes);
  const headings = findHeadings(sheets, kind);
  const { sheet, row: top, fields } = headings;

  // Lists that were joined end to end repeat their headings.
  const compared = [...(fields.size > 0 ? fields : top.cells).keys()];
  const below = sheet.rows.filter(
    ({ number, cells }) =>
      number > top.number && compared.some((at) => cells[at] !== top.cells[at]),
  );
  if (below.length > mostRows) throw tooLong();
  if (below.length === 0) {
    throw new UserError(
      fields.size > 0
        ? `This file has headings, but no ${kind.things} below them.`
        : `No column is headed “${kind.headings[kind.required][0]}”. Row ${top.number} starts ${quote(filled(top).join(", "))}. Put the template's headings above the ${kind.things}.`,
    );
  }

  const examples: string[] = [];
  for (const { cells } of below) cells.forEach((cell, at) => (examples[at] ||= cell));
  const used = [...Array(Math.max(examples.length, top.cells.length)).keys()].filter(
    (at) => top.cells[at] || examples[at],
  );
  if (used.length > mostColumns) throw new UserError(`This file has over ${mostColumns} columns.`);

  const rows: Row[] = [];
  for await (const { number, cells, links } of yielding(below)) {
    const within = used.filter((at) => at < cells.length);
    rows.push({
      number,
      cells: within.map((at) => storable(cells[at])),
      links: links && Object.fromEntries(within.map((at, place) => [place, links[at]])),
    });
  }
  const short = (text?: string): string => truncate(storable(text?.slice(0, 500)), 60);
  const columns = used.map((at) => ({
    letter: letterOf(at),
    heading: short(top.cells[at]),
    example: short(examples[at]),
    field: fields.get(at) ?? null,
  }));
  return { columns, rows, unread: describeOutside(sheets, headings, isPrivate).map(storable) };
}
