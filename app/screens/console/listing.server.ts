import { nameRecords } from "~/features/activity-log/name-records.server";
import { recordActivity } from "~/features/activity/record-activity.server";
import { paged, parsePage, type Page } from "~/lib/paging";
import { containsWords } from "~/platform/contains-words.server";
import { inBatches, type CsvRow } from "~/platform/formats/csv.server";
import type { AllOf, Choice, Listing, ListName } from "~/platform/listing";

const pageSize = 50;

export interface ListView<Row> extends Page<Row> {
  name: ListName;
  filters: { name: string; label: string; all: string; options: Omit<Choice<never>, "where">[] }[];
  scopes: { type: string; id: string; name: string }[];
  filtered: boolean;
}

function scopesIn<Where>(
  { scopes = {} }: Pick<Listing<Where, unknown>, "scopes">,
  query: URLSearchParams,
): { entityType: string; entityId: string; where: Where }[] {
  return Object.entries(scopes).flatMap(([entityType, scope]) => {
    const entityId = query.get(entityType);
    return entityId ? { entityType, entityId, where: scope(entityId) } : [];
  });
}

/** What the address asks for. A value that no control offers is ignored. */
async function conditionsIn<Where, Row>(
  listing: Listing<Where, Row>,
  query: URLSearchParams,
  now: Date,
): Promise<AllOf<Where>["AND"]> {
  const chosen = (await listing.filters(now)).flatMap(({ name, choices }) =>
    choices.filter(({ value }) => value === query.get(name)),
  );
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
    filters: (await listing.filters(now)).map(({ choices, ...filter }) => ({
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
