import type { ReactNode } from "react";
import type { Href } from "~/lib/href";
import { Badge, type Tone } from "~/ui/content/badge";
import { Callout } from "~/ui/content/callout";
import { Stat } from "~/ui/content/stat";
import { Table } from "~/ui/content/table";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { Link } from "~/ui/links/link";
import { ColumnChoices } from "./column-choices";
import type { Preview, PreviewRow } from "./importer";
import type { ListFormat } from "./sheet";

interface SummaryProps<Field extends string> {
  preview: Omit<Preview<Field, never>, "rows">;
  format: ListFormat<Field>;
  start: Href;
}

/** The top of a preview: what the file would do, and how it was read. */
export function PreviewSummary<Field extends string>(props: SummaryProps<Field>): ReactNode {
  const { fileName, counts, columns, unread } = props.preview;
  return (
    <>
      <PageHeader
        title="Check the import"
        intro={`Nothing from ${fileName} has been saved yet.`}
        back={{ to: props.start, label: "Choose another file" }}
      />
      <div className="stats">
        {counts.map(({ filter, label, count }) => (
          <Stat key={filter} label={label} value={count} to={`?show=${filter}#rows`} />
        ))}
      </div>
      <ColumnChoices kind={props.format} columns={columns} />
      {unread.length > 0 && (
        <Callout tone="warning" title="Some of the file was not read">
          {unread.map((part) => (
            <p key={part}>{part}</p>
          ))}
        </Callout>
      )}
    </>
  );
}

interface TableProps<Row extends PreviewRow> {
  /** What one row is: "Company". */
  noun: string;
  labels: Record<string, string>;
  button?: (row: Row) => ReactNode;
}

const tones: Partial<Record<string, Tone>> = {
  new: "success",
  filled: "success",
  changed: "info",
  leftOut: "warning",
  wrong: "danger",
};

export function PreviewTable<Row extends PreviewRow>({
  noun,
  labels,
  button,
  rows,
}: TableProps<Row> & { rows: Row[] }): ReactNode {
  return (
    <Table
      caption="The rows that were found"
      rows={rows}
      columns={[
        {
          header: noun,
          cell: ({ title, label }) => (
            <>
              {title || "No name"}
              {label && <p className="quiet small">{label}</p>}
            </>
          ),
        },
        {
          header: "Result",
          cell: ({ outcome }) => <Badge tone={tones[outcome]}>{labels[outcome]}</Badge>,
        },
        {
          header: "Details",
          cell: ({ details, notes = [] }) => (
            <>
              {details && <p className="small paragraphs">{details}</p>}
              {notes.map((note) => (
                <p key={note} className="paragraphs">
                  {note}
                </p>
              ))}
            </>
          ),
        },
        ...(button ? [{ header: "Change", hideHeader: true, cell: button }] : []),
      ]}
    />
  );
}

export function PreviewRows<Row extends PreviewRow>({
  preview: { showing, rows, counts },
  ...table
}: TableProps<Row> & { preview: Preview<string, Row> }): ReactNode {
  if (counts.length === 0) return null;
  return (
    <>
      <div className="spread">
        <h2 id="rows">{showing ? `Rows: ${showing}` : "Every row"}</h2>
        {showing && <Link to="?show=all#rows">Show every row</Link>}
      </div>
      <PreviewTable {...table} rows={rows.items} />
      <Pager page={rows} />
    </>
  );
}
