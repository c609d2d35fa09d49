import { recordActivity } from "~/features/activity/record-activity.server";
import { paged, parsePage, type Page } from "~/lib/paging";
import { containsWords, type SearchedWord } from "~/platform/contains-words.server";
import { inBatches, type CsvRow } from "~/platform/formats/csv.server";
import { nameRecords } from "~/features/activity-log/name-records.server";
import { recordTypes, type RecordType } from "~/features/moderation/record";

const pageSize = 50;

type AllOf<Where> = { AND: (Where | { OR: Where[] })[] };

interface Choice<Where> {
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
  /** As in its address: "profiles". */
  name: string;
  /** What every row satisfies. */
  always?: Where;
  /** The places where a searched word may be. Every word has to be in one of them. */
  search(word: SearchedWord): Where[] | Promise<Where[]>;
  filters(now: Date): Filter<Where>[];
  /** Narrows the list to what belongs to one record, as `?company=ID` does. */
  scopes?: Partial<Record<RecordType, (id: string) => Where>>;
  count(where: AllOf<Where>): Promise<number>;
  rows(where: AllOf<Where>, range: { skip: number; take: number }, now: Date): Promise<Row[]>;
  /** The export's headings, and how to fill the cells under them. */
  spreadsheet: Record<string, (row: Row) => CsvRow[number]>;
}

export interface ListView<Row> extends Page<Row> {
  name: string;
  filters: { name: string; label: string; all: string; options: Omit<Choice<never>, "where">[] }[];
  scopes: { type: RecordType; id: string; name: string }[];
  filtered: boolean;
}

function scopesIn<Where>(
  { scopes = {} }: Pick<Listing<Where, unknown>, "scopes">,
  query: URLSearchParams,
): { entityType: RecordType; entityId: string; where: Where }[] {
  return recordTypes.flatMap((entityType) => {
    const entityId = query.get(entityType);
    const scope = scopes[entityType];
    return entityId && scope ? { entityType, entityId, where: scope(entityId) } : [];
  });
}

/** What the address asks for. A value that no control offers is ignored. */
async function conditionsIn<Where, Row>(
  listing: Listing<Where, Row>,
  query: URLSearchParams,
  now: Date,
): Promise<AllOf<Where>["AND"]> {
  const chosen = listing
    .filters(now)
    .flatMap(({ name, choices }) => choices.filter(({ value }) => value === query.get(name)));
  const words = await Promise.all(
    (await containsWords(query.get("q"))).map(async (word) => ({ OR: await listing.search(word) })),
  );
  return [...[...chosen, ...scopesIn(listing, query)].map(({ where }) => where), ...words];
}

function allOf<Where>(always: Where | undefined, conditions: AllOf<Where>["AND"]): AllOf<Where> {
  return { AND: always ? [always, ...conditions] : conditions };
}

export async function viewList<Where, Row>(
  listing: Listing<Where, Row>,
  query: URLSearchParams,
  now: Date,
): Promise<ListView<Row>> {
  const conditions = await conditionsIn(listing, query, now);
  const where = allOf(listing.always, conditions);
  const scopes = scopesIn(listing, query);
  const [page, names] = await Promise.all([
    paged(parsePage(query.get("page")), pageSize, listing.count(where), (range) =>
      listing.rows(where, range, now),
    ),
    nameRecords(scopes),
  ]);
  return {
    ...page,
    name: listing.name,
    filtered: conditions.length > 0,
    filters: listing.filters(now).map(({ choices, ...filter }) => ({
      ...filter,
      options: choices.map(({ value, label }) => ({ value, label })),
    })),
    scopes: scopes.map(({ entityType: type, entityId: id }) => ({
      type,
      id,
      name: names.get(id)?.name ?? `a deleted ${type}`,
    })),
  };
}

/** Every page of the list as spreadsheet rows. The export is logged, but not what was searched for. */
export async function exportList<Where, Row>(
  adminId: string,
  listing: Listing<Where, Row>,
  query: URLSearchParams,
  now: Date,
): Promise<AsyncIterable<CsvRow>> {
  const where = allOf(listing.always, await conditionsIn(listing, query, now));
  await recordActivity(adminId, "list.exported", listing.name, {
    rows: await listing.count(where),
  });

  async function* rows(): AsyncGenerator<CsvRow> {
    yield Object.keys(listing.spreadsheet);
    const cells = Object.values(listing.spreadsheet);
    for await (const row of inBatches((range) => listing.rows(where, range, now))) {
      yield cells.map((cell) => cell(row));
    }
  }
  return rows();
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
