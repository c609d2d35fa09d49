import { linkOf, valueOf } from "~/features/spreadsheets/cell";
import type { Importer, List } from "~/features/spreadsheets/importer";
import { quote, type SheetRow } from "~/features/spreadsheets/sheet";
import { truncate } from "~/lib/text/text";
import { yielding } from "~/platform/yielding.server";
import { companyList, type CompanyField } from "./company-columns";
import { readCompanyRow, type CompanyDetails } from "./company-row";
import type { ImportChoices } from "./import-preview";

export type CheckedRow = { number: number; name: string; sector?: string } & (
  { details: CompanyDetails; notes?: string[] } | { problems: string[]; isDissolved?: true }
);

export type CompanyList = List<CompanyField, CheckedRow>;

/** As Companies House and the Charity Commission say it. A proposal to strike off is not yet the end. */
const dissolved = /^(dissolved|removed|(in )?liquidation|(converted\W*)?closed)\b/i;

async function readRows(typed: SheetRow<CompanyField>[]): Promise<CheckedRow[]> {
  const rows: CheckedRow[] = [];
  for await (const row of yielding(typed)) {
    const website = linkOf(row, "website");
    if (website) row.cells.website = website;
    const { name = "", sector, registerStatus = "" } = row.cells;
    const shown = { number: row.number, name: truncate(name, 120) };
    if (dissolved.test(registerStatus)) {
      const problems = [`The register says ${quote(registerStatus)}, so it is left out.`];
      rows.push({ ...shown, problems, isDissolved: true });
    } else rows.push({ ...shown, sector: valueOf(sector), ...readCompanyRow(row) });
  }
  return rows;
}

export const companyImporter: Importer<CompanyField, CheckedRow, ImportChoices> = {
  format: companyList,
  readRows,
  choices: { sectors: {}, listAll: false, leftOut: [] },
};
