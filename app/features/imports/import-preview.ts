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

export interface RowPreview {
  number: number;
  name: string;
  outcome: Outcome;
  notes: string[];
  details?: string;
  /** A value was lost, or the admin has something to check. */
  needsLook?: boolean;
}

export interface ImportSummary {
  counts: Record<Outcome, number>;
  /** How many of the new companies have too few details to be listed by themselves. */
  incomplete: number;
  /** How many rows that will be saved need a look first. */
  toCheck: number;
  unknownSectors: UnknownSector[];
  unread: string[];
}

/** Changes whenever a column is read as something else. */
export function readAs(columns: Column<string>[]): string {
  return columns.map(({ field }) => field).join();
}
