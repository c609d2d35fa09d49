import { rowChangeField } from "~/lib/forms/form-reply";
import type { Uploads } from "./uploads.server";

/** "add links[2]" or "remove links[0]". */
const rowChange = /^(add|remove) ([a-z][a-zA-Z0-9]*)\[(\d{1,2})\]$/;
const rowField = /^(\w+)\[(\d+)\](.*)$/;

interface ChangedRows {
  uploads: Uploads;
  /** The new row, or the list that lost one. */
  focus: string;
}

/** Drops what belongs to one row, and moves the later rows up. */
function withoutRow<T>(entries: [string, T][], list: string, removed: number): [string, T][] {
  return entries.flatMap(([name, value]): [string, T][] => {
    const [, itsList, index, rest] = rowField.exec(name) ?? [];
    if (itsList !== list || Number(index) < removed) return [[name, value]];
    return Number(index) === removed ? [] : [[`${list}[${Number(index) - 1}]${rest}`, value]];
  });
}

/**
 * Carries out a press of one of the buttons of `Rows`, if that is how the form was sent. Conform's
 * own list intents would move a row's text and leave its file behind.
 */
export function changeRows({ fields, files, errors }: Uploads): ChangedRows | undefined {
  const [, change, list, index] = rowChange.exec(fields.get(rowChangeField) ?? "") ?? [];
  if (!list) return undefined;

  if (change === "add") {
    const row = `${list}[${index}]`;
    const longer = new URLSearchParams(fields);
    longer.set(`${row}.rowId`, "new");
    return { uploads: { fields: longer, files, errors }, focus: row };
  }
  return {
    uploads: {
      fields: new URLSearchParams(withoutRow([...fields], list, Number(index))),
      files: Object.fromEntries(withoutRow(Object.entries(files), list, Number(index))),
      errors: Object.fromEntries(withoutRow(Object.entries(errors), list, Number(index))),
    },
    focus: list,
  };
}
