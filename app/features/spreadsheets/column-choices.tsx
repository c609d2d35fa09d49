import type { ReactNode } from "react";
import { Callout } from "~/ui/content/callout";
import { SelectField } from "~/ui/form/choices";
import { Form, useFormReply } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { columnField } from "./columns-form";
import { canBeRead, type Column, columnName, type ListFormat, quote } from "./sheet";

interface ColumnChoicesProps<Field extends string> {
  kind: ListFormat<Field>;
  columns: Column<Field>[];
}

/** How each column was read, and a form that changes it. Its handler is named `columns`. */
export function ColumnChoices<Field extends string>(props: ColumnChoicesProps<Field>): ReactNode {
  const { kind, columns } = props;
  const labelOf = (field: Field): string => kind.headings[field][0];
  const fields = Object.keys(kind.headings) as Field[];
  const options = fields.map((value) => ({ value, label: labelOf(value) }));
  const defaults = Object.fromEntries(columns.map(({ field }, at) => [columnField(at), field]));
  const isReadable = canBeRead(columns, kind);
  const wasRefused = useFormReply("columns") !== undefined;

  return (
    <>
      {isReadable ? (
        <section className="card stack">
          <h2>How the columns were read</h2>
          <ul className="grid">
            {columns.map(
              (column) =>
                column.field && (
                  <li key={column.letter} className="paragraphs">
                    {columnName(column)} as <strong>{labelOf(column.field)}</strong>
                  </li>
                ),
            )}
          </ul>
        </section>
      ) : (
        <Callout tone="warning" title={`No column is headed “${labelOf(kind.required)}”`}>
          <p>
            Choose which one holds it. If the names of the menus below are not headings, add a row
            of headings above the {kind.things} and upload the file again.
          </p>
        </Callout>
      )}
      <details className="card folded-section" open={!isReadable || wasRefused}>
        <summary>Change how the columns are read</summary>
        <Form id="columns" defaults={defaults}>
          <div className="grid">
            {columns.map((column, at) => (
              <SelectField
                key={column.letter}
                name={columnField(at)}
                label={columnName(column)}
                hint={column.example ? `Such as ${quote(column.example)}` : "It is empty"}
                options={options}
                placeholder="Do not read"
                optional
              />
            ))}
          </div>
          <div className="form-actions">
            <Submit busy="Reading...">Use these columns</Submit>
          </div>
        </Form>
      </details>
    </>
  );
}
