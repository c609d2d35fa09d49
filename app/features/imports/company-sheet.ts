import type { CompanyColumn } from "./company-columns";

/** One row of a company list, as it was typed. */
export interface SheetRow {
  /** As a spreadsheet would show it. */
  number: number;
  cells: Partial<Record<CompanyColumn, string>>;
  /** The first value that has no heading, a sign that the row's values have slipped sideways. */
  stray?: string;
}

export interface CompanySheet {
  rows: SheetRow[];
  /** One sentence for each part of the file that was not read. */
  unread: string[];
}
