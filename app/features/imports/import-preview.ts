import type { Sector } from "~/site";

export const outcomeLabels = { new: "New", duplicate: "Duplicate", wrong: "Wrong" };
export type Outcome = keyof typeof outcomeLabels;

/** A form's list has at most this many rows. */
export const mostSectorsOffered = 100;

export interface ImportChoices {
  /** What each unknown sector becomes, by its key. */
  sectors: Record<string, Sector>;
  /** Whether to list the companies that have too few details to be listed by themselves. */
  listAll: boolean;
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
}

export interface ImportSummary {
  counts: Record<Outcome, number>;
  /** How many of the new companies have too few details to be listed by themselves. */
  incomplete: number;
  unknownSectors: UnknownSector[];
  unread: string[];
}
