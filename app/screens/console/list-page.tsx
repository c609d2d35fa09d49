import type { ReactNode } from "react";
import { href, withQuery, withSuffix } from "~/lib/href";
import { plural } from "~/lib/text/text";
import { EmptyState } from "~/ui/content/empty-state";
import { Table, type Column } from "~/ui/content/table";
import { FilterForm, SearchFilter, SelectFilter } from "~/ui/form/filter-form";
import { PageHeader, usePageTitle } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { ExportLink } from "~/ui/links/link";
import { useCurrentQuery } from "~/ui/root-data";
import type { ListView } from "./listing.server";

interface ListPageProps<Row> {
  /** One of the things listed: "company". */
  noun: string;
  list: ListView<Row>;
  columns: Column<Row>[];
  /** What the search box looks through. */
  searches: string;
  /** For a list with nothing in it at all. */
  empty: { title: string; text: string };
  /** Buttons beside Export. */
  children?: ReactNode;
}

export function ListPage<Row>(props: ListPageProps<Row>): ReactNode {
  const { noun, list, columns, searches, empty, children } = props;
  const pageTitle = usePageTitle();
  const { total, items, filters, scopes, filtered } = list;
  const path = href(`/admin/${list.name}`);
  const exportPath = withQuery(withSuffix(href(`/admin/${list.name}.csv`), useCurrentQuery()), {
    page: null,
  });
  const intro = [plural(total, noun), ...scopes.map(({ name }) => name)].join(" for ");

  return (
    <>
      <PageHeader intro={intro}>
        {children}
        {total > 0 && <ExportLink to={exportPath} />}
      </PageHeader>
      {(total > 0 || filtered) && (
        <FilterForm clearTo={filtered ? path : undefined}>
          {scopes.map(({ type, id }) => (
            <input key={type} type="hidden" name={type} value={id} />
          ))}
          <SearchFilter name="q" label="Search" placeholder={searches} />
          {filters.map((filter) => (
            <SelectFilter key={filter.name} {...filter} />
          ))}
        </FilterForm>
      )}
      {total > 0 ? (
        <Table caption={pageTitle} rows={items} columns={columns} />
      ) : (
        <EmptyState title={filtered ? "Nothing matches" : empty.title} icon="inbox">
          <p>{filtered ? "Try other words, or press Clear to see everything." : empty.text}</p>
        </EmptyState>
      )}
      <Pager page={list} />
    </>
  );
}
