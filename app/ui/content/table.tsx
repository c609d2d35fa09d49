import type { ReactNode } from "react";

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** For a column of buttons, whose heading only a screen reader needs. */
  hideHeader?: boolean;
}

interface TableProps<Row> {
  caption: string;
  rows: readonly Row[];
  columns: Column<Row>[];
}

function rowKey(row: unknown, index: number): string | number {
  return typeof row === "object" && row !== null && "id" in row ? String(row.id) : index;
}

/** Where there is no room for columns, each row becomes a card headed by its first cell. */
export function Table<Row>({ caption, rows, columns }: TableProps<Row>): ReactNode {
  return (
    <div className="table">
      <table>
        <caption className="visually-hidden">{caption}</caption>
        <thead>
          <tr>
            {columns.map(({ header, hideHeader }) => (
              <th key={header} scope="col">
                {hideHeader ? <span className="visually-hidden">{header}</span> : header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey(row, index)}>
              {columns.map(({ header, cell, hideHeader }, position) => (
                <td key={header} data-label={hideHeader || position === 0 ? undefined : header}>
                  <div>{cell(row)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
