import { maxFileBytes } from "~/features/files/file";
import { Refusal } from "~/lib/errors";
import { formatBytes, plural, truncate } from "~/lib/text";
import { findColumns, readRows } from "~/platform/delimited-text.server";
import { readWorkbook, type Worksheet } from "~/platform/workbook.server";
import { type CompanyColumn, companyHeadings, mostRows } from "./company-columns";
import type { CompanySheet, SheetRow } from "./company-sheet";

type Row = Worksheet["rows"][number];

interface Headings {
  sheet: Worksheet;
  row: Row;
  columns: [CompanyColumn, number][];
}

/** How far down the headings may be. */
const mostTitleRows = 30;
const mostColumns = 200;

function tooLong(): Refusal {
  return new Refusal(
    `This file has more than ${plural(mostRows, "row")}. Split it, and import each part.`,
    { status: 413 },
  );
}

function checkRows(count: number): void {
  if (count > mostRows + mostTitleRows) throw tooLong();
}

export function checkFileSize(bytes: number): void {
  const limit = maxFileBytes("spreadsheet");
  if (bytes <= limit) return;
  throw new Refusal(`This file is over ${formatBytes(limit)}. Split it, and import each part.`, {
    status: 413,
  });
}

async function readCsv(bytes: Buffer): Promise<Worksheet> {
  const rows: Row[] = [];
  for await (const { number, cells } of readRows([bytes])) {
    if (cells.findLastIndex(Boolean) >= mostColumns) {
      throw new Refusal(`Row ${number} has more than ${mostColumns} columns.`);
    }
    checkRows(rows.push({ number, cells: cells.slice(0, mostColumns) }));
  }
  return { name: "", rows, hidden: 0 };
}

/** Goes by what the file holds, since people rename them. */
async function readSheets(bytes: Buffer): Promise<Worksheet[]> {
  const start = bytes.toString("hex", 0, 4);
  if (start === "504b0304") return readWorkbook(bytes);
  if (start === "d0cf11e0") {
    throw new Refusal(
      "This is an old Excel file, or has a password. Save it as .xlsx or CSV with no password, and try again.",
    );
  }
  return [await readCsv(bytes)];
}

/** The row that names the most columns, so a title such as "Company" is not mistaken for it. */
function findHeadings(sheets: Worksheet[]): Headings {
  let best: Headings | undefined;
  for (const sheet of sheets) {
    for (const row of sheet.rows.slice(0, mostTitleRows)) {
      const found = findColumns(row.cells, companyHeadings);
      const columns = Object.entries(found) as Headings["columns"];
      if (found.name !== undefined && columns.length > (best?.columns.length ?? 0)) {
        best = { sheet, row, columns };
      }
    }
  }
  if (best) return best;
  const first = sheets.find(({ rows }) => rows.length > 0)?.rows[0];
  if (!first) throw new Refusal("This file is empty.");
  throw new Refusal(
    `No column is headed “Company name”. Row ${first.number} starts ${quote(first.cells.join(", "))}. Put the template's headings above the companies.`,
  );
}

/** Postgres cannot store these, and a workbook can hold them. */
function storable(text: string): string {
  return text.replace(/[\0\p{Cs}]/gu, "");
}

function quote(text: string): string {
  return `“${truncate(storable(text.slice(0, 500)), 60)}”`;
}

function describeUnread(sheets: Worksheet[], { sheet, row, columns }: Headings): string[] {
  const read = new Set(columns.map(([, index]) => index));
  const list = (what: string, items: string[]): string[] =>
    items.length > 0 ? [`${what}: ${items.map(quote).join(", ")}.`] : [];
  const above = sheet.rows.slice(0, sheet.rows.indexOf(row));
  const otherSheets = sheets.filter((other) => other !== sheet && other.rows.length > 0);
  return [
    ...list(
      "Columns",
      row.cells.filter((heading, index) => heading && !read.has(index)),
    ),
    ...list(
      "Rows above the headings",
      above.map(({ cells }) => cells.filter(Boolean).join(", ")),
    ),
    ...list(
      "Other sheets",
      otherSheets.map(({ name }) => name),
    ),
  ];
}

function readBelow({ sheet, row: headings, columns }: Headings): SheetRow[] {
  // Lists that were joined end to end repeat their headings.
  const repeatsHeadings = ({ cells }: Row): boolean =>
    columns.every(([, index]) => cells[index] === headings.cells[index]);
  const firstHeaded = headings.cells.findIndex(Boolean);
  let length = 0;

  return sheet.rows
    .filter((row) => row.number > headings.number && !repeatsHeadings(row))
    .map(({ number, cells }) => {
      // A workbook stores a text once, however many cells repeat it.
      length += columns.reduce((total, [, index]) => total + (cells[index]?.length ?? 0), 0);
      checkFileSize(length);
      // An unheaded column at the left is only the rows' numbers.
      const stray = cells.find(
        (cell, index) => cell && index > firstHeaded && !headings.cells[index],
      );
      const filled = columns.flatMap(([column, index]) =>
        cells[index] ? [[column, storable(cells[index])]] : [],
      );
      return { number, cells: Object.fromEntries(filled), stray: stray && quote(stray) };
    });
}

/** Finds the companies in a CSV or xlsx file. Throws a Refusal that says what to do if it cannot. */
export async function readCompanySheet(bytes: Buffer): Promise<CompanySheet> {
  checkFileSize(bytes.length);
  const sheets = await readSheets(bytes);
  const headings = findHeadings(sheets);
  const rows = readBelow(headings);
  if (rows.length > mostRows) throw tooLong();
  if (rows.length === 0) throw new Refusal("This file has headings, but no companies below them.");
  return { rows, unread: describeUnread(sheets, headings) };
}
