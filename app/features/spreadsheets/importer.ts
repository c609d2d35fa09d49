import { pageOf, parsePage } from "~/lib/paging";
import {
  canBeRead,
  describeUnread,
  rowsOf,
  type Column,
  type ListFormat,
  type Sheet,
  type SheetRow,
} from "./sheet";

/** One kind of list. With this, it can be uploaded, previewed and imported. */
export interface Importer<Field extends string, Row, Choices extends object> {
  format: ListFormat<Field>;
  /** Reads and checks the rows. They are stored as JSON, so this runs once for each choice of columns. */
  readRows(rows: SheetRow<Field>[]): Promise<Row[]>;
  /** What its preview asks, as it is before anybody has answered. */
  choices: Choices;
  /** Whose uploads this person shares, such as their school's. Without it, they are every admin's. */
  ownerOf?(actorId: string): Promise<string>;
  /** Whether the file, its titles and the columns that are not read are never kept, even for the preview. */
  dropsUnreadColumns?: boolean;
}

export interface List<Field extends string, Row> {
  columns: Column<Field>[];
  /** None until a column holds the required field. */
  rows: Row[];
  unread: string[];
}

export async function readList<Field extends string, Row>(
  { format, readRows }: Importer<Field, Row, object>,
  sheet: Sheet<Field>,
): Promise<List<Field, Row>> {
  const { columns } = sheet;
  const rows = await readRows(canBeRead(columns, format) ? [...rowsOf(sheet)] : []);
  return { columns, rows, unread: describeUnread(sheet) };
}

/** What importing one row would do. */
export interface PreviewRow<Outcome extends string = string> {
  /** Where it is: "Row 4". */
  label?: string;
  title: string;
  outcome: Outcome;
  /** The values as they would be saved, or what is wrong. */
  details?: string;
  notes?: string[];
  /** A value was lost, or there is something else to check. */
  needsLook?: boolean;
}

export function countOutcomes<Outcome extends string>(
  labels: Record<Outcome, string>,
  rows: PreviewRow<Outcome>[],
): Record<Outcome, number> {
  const counts = Object.keys(labels).map((key) => [
    key,
    rows.filter(({ outcome }) => outcome === key).length,
  ]);
  return Object.fromEntries(counts) as Record<Outcome, number>;
}

/** A preview's counts, and the page of its rows that the address asks for. */
export function previewOf<Field extends string, Row extends PreviewRow>(
  { fileName, list }: { fileName: string; list: List<Field, unknown> },
  labels: Record<Row["outcome"], string>,
  rows: Row[],
  query: URLSearchParams,
): Preview<Field, Row> {
  const filters: Record<string, string> = { ...labels, check: "To check" };
  const show = Object.keys(filters).find((each) => each === query.get("show"));
  const rowsFor = (filter?: string): Row[] =>
    rows.filter((row) => (filter === "check" ? row.needsLook : !filter || row.outcome === filter));
  const counts = Object.entries(filters).map(([filter, label]) => ({
    filter,
    label,
    count: rowsFor(filter).length,
  }));
  return {
    fileName,
    columns: list.columns,
    unread: list.unread,
    counts: counts.filter(({ count }) => count > 0),
    showing: show && filters[show],
    rows: pageOf(rowsFor(show), parsePage(query.get("page")), 50),
  };
}

export interface Preview<Field extends string, Row> extends Omit<List<Field, Row>, "rows"> {
  fileName: string;
  counts: { filter: string; label: string; count: number }[];
  showing?: string;
  rows: ReturnType<typeof pageOf<Row>>;
}
