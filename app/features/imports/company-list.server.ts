import { linkOf, valueOf } from "~/features/spreadsheets/cell";
import {
  describeUnread,
  hasField,
  quote,
  rowsOf,
  type Column,
  type Sheet,
} from "~/features/spreadsheets/sheet";
import { truncate } from "~/lib/text/text";
import { yielding } from "~/platform/yielding.server";
import type { CompanyField } from "./company-columns";
import { readCompanyRow, type CompanyDetails } from "./company-row";

export type CheckedRow = { number: number; name: string; sector?: string } & (
  { details: CompanyDetails; notes?: string[] } | { problems: string[]; isDissolved?: true }
);

/** A sheet whose rows have been held to the form's rules. That is slow, so it is done once. */
export interface CompanyList {
  columns: Column<CompanyField>[];
  /** None until a column holds the names. */
  rows: CheckedRow[];
  unread: string[];
}

/** As Companies House and the Charity Commission say it. A proposal to strike off is not yet the end. */
const dissolved = /^(dissolved|removed|(in )?liquidation|(converted\W*)?closed)\b/i;

export async function checkSheet(sheet: Sheet<CompanyField>): Promise<CompanyList> {
  const { columns } = sheet;
  const rows: CheckedRow[] = [];
  for await (const row of yielding(hasField(columns, "name") ? rowsOf(sheet) : [])) {
    const website = linkOf(row, "website");
    if (website) row.cells.website = website;
    const { name = "", sector, registerStatus = "" } = row.cells;
    const shown = { number: row.number, name: truncate(name, 120) };
    if (dissolved.test(registerStatus)) {
      const problems = [`The register says ${quote(registerStatus)}, so it is left out.`];
      rows.push({ ...shown, problems, isDissolved: true });
    } else rows.push({ ...shown, sector: valueOf(sector), ...readCompanyRow(row) });
  }
  return { columns, rows, unread: describeUnread(sheet) };
}
