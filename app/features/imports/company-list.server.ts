import { linkOf, valueOf } from "~/features/spreadsheets/cell";
import {
  describeUnread,
  hasField,
  rowsOf,
  type Column,
  type Sheet,
} from "~/features/spreadsheets/sheet";
import { truncate } from "~/lib/text/text";
import { yielding } from "~/platform/yielding.server";
import type { CompanyField } from "./company-columns";
import { readCompanyRow, type CompanyDetails } from "./company-row";

export type CheckedRow = { number: number; name: string; sector?: string } & (
  { details: CompanyDetails; notes?: string[] } | { problems: string[] }
);

/** A sheet whose rows have been held to the form's rules. That is slow, so it is done once. */
export interface CompanyList {
  columns: Column<CompanyField>[];
  /** None until a column holds the names. */
  rows: CheckedRow[];
  unread: string[];
}

export async function checkSheet(sheet: Sheet<CompanyField>): Promise<CompanyList> {
  const { columns } = sheet;
  const rows: CheckedRow[] = [];
  for await (const row of yielding(hasField(columns, "name") ? rowsOf(sheet) : [])) {
    const website = linkOf(row, "website");
    if (website) row.cells.website = website;
    const { name = "", sector } = row.cells;
    const shown = { number: row.number, name: truncate(name, 120), sector: valueOf(sector) };
    rows.push({ ...shown, ...readCompanyRow(row) });
  }
  return { columns, rows, unread: describeUnread(sheet) };
}
