import { UserError } from "~/lib/errors";
import { findColumns } from "~/platform/formats/delimited-text.server";
import { columnName, type ListFormat, type Sheet, withFields } from "./sheet";

/** Applies a command's `--column THEIRS=OURS` options. THEIRS is a heading, or else a letter. */
export function mapColumns<Field extends string>(
  sheet: Sheet<Field>,
  mappings: string[],
  kind: ListFormat<Field>,
): Sheet<Field> {
  const { columns } = sheet;
  const theirNames = columns.map(columnName).join(", ");
  const ourNames = Object.values<readonly string[]>(kind.headings).map(([label]) => label);
  const chosen = new Map<number, Field | null>();

  for (const mapping of mappings) {
    const [, theirs = "", ours = ""] = /^(.+)=(.*)$/.exec(mapping.toLowerCase()) ?? [];
    const named = (part: "heading" | "letter"): number =>
      columns.findIndex((column) => theirs && column[part].toLowerCase() === theirs.trim());
    const at = named("heading") >= 0 ? named("heading") : named("letter");
    const [field = null] = Object.keys(findColumns([ours], kind.headings)) as Field[];
    const form = `--column "${mapping}" must be THEIRS=OURS`;
    if (at < 0) throw new UserError(`${form}, where THEIRS is one of: ${theirNames}.`);
    if (ours && !field)
      throw new UserError(`${form}, where OURS is one of: ${ourNames.join(", ")}.`);
    chosen.set(at, field);
  }

  // A column that is named takes its field from the one that was recognised.
  const taken = new Set(chosen.values());
  const fields = columns.map(({ field }, at) =>
    chosen.has(at) || taken.has(field) ? (chosen.get(at) ?? null) : field,
  );
  if (fields.includes(kind.required)) return withFields(sheet, fields, kind);
  const [label] = kind.headings[kind.required];
  throw new UserError(
    `No column is headed “${label}”. The columns are ${theirNames}. Say which holds it with --column "THEIRS=${label}".`,
  );
}
