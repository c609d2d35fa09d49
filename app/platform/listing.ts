import type { RoutePattern } from "~/generated/routes";
import type { SearchedWord } from "./contains-words.server";
import type { CsvRow } from "./formats/csv.server";

type Exported<Route> = Route extends `/admin/${infer Name}.csv`
  ? Extract<RoutePattern, `/admin/${Name}`> extends never
    ? never
    : Name
  : never;

/** Whatever has both a page and an export in the console. */
export type ListName = Exported<RoutePattern>;

export type AllOf<Where> = { AND: (Where | { OR: Where[] })[] };

export interface Choice<Where> {
  value: string;
  label: string;
  where: Where;
}

export interface Filter<Where> {
  /** The query parameter. */
  name: string;
  label: string;
  /** The words for choosing nothing. */
  all: string;
  choices: Choice<Where>[];
}

/** One of the console's lists. Its controls, its pages, its count and its export all come from this. */
export interface Listing<Where, Row> {
  /** As in its address. */
  name: ListName;
  /** What every row satisfies. */
  always?: Where;
  /** The places where a searched word may be. Every word has to be in one of them. */
  search(word: SearchedWord): Where[] | Promise<Where[]>;
  filters(now: Date): Filter<Where>[] | Promise<Filter<Where>[]>;
  /** By type of record, narrows the list to what belongs to one, as `?company=ID` does. */
  scopes?: Record<string, (id: string) => Where>;
  count(where: AllOf<Where>): Promise<number>;
  rows(where: AllOf<Where>, range: { skip: number; take: number }, now: Date): Promise<Row[]>;
  /** The export's headings, and how to fill the cells under them. */
  spreadsheet: Record<string, (row: Row) => CsvRow[number]>;
}

/** A choice for each entry in a table of labels. */
export function choicesFrom<Value extends string, Where>(
  labels: Record<Value, string> | readonly Value[],
  where: (value: Value) => Where,
): Choice<Where>[] {
  const entries = Array.isArray(labels)
    ? labels.map((label) => [label, label])
    : Object.entries(labels);
  return (entries as [Value, string][]).map(([value, label]) => ({
    value,
    label,
    where: where(value),
  }));
}
