import type { PreviewRow } from "~/features/spreadsheets/importer";
import type { Column } from "~/features/spreadsheets/sheet";

export const outcomeLabels = {
  new: "New",
  filled: "Adds to a page",
  duplicate: "Duplicate",
  dissolved: "Dissolved",
  wrong: "Wrong",
  leftOut: "Left out",
};
export type Outcome = keyof typeof outcomeLabels;

/** A form's list has at most this many rows. */
export const mostSectorsOffered = 100;

export interface ImportChoices {
  /** What each unknown sector becomes, by its key. */
  sectors: Record<string, string>;
  /** Whether to list the companies that have too few details to be listed by themselves. */
  listAll: boolean;
  /** The numbers of the rows that the admin does not want. */
  leftOut: number[];
}

export interface UnknownSector {
  key: string;
  typed: string;
  rows: number;
}

export type RowPreview = PreviewRow<Outcome> & { number: number };

export interface ImportSummary {
  counts: Record<Outcome, number>;
  /** How many of the new companies have too few details to be listed by themselves. */
  incomplete: number;
  unknownSectors: UnknownSector[];
}

/** Changes whenever a column is read as something else. */
export function readAs(columns: Column<string>[]): string {
  return columns.map(({ field }) => field).join();
}
