import { formatDate } from "../dates";

// A form says what each field held when it was opened. If somebody else saves first, that is enough
// to tell which fields each of the two changed.

type Value = string | number | boolean | null | undefined;
export type FormValues = Record<string, Value | Value[] | Record<string, Value>[]>;
type Entries = [name: string, value: string][];

/** What a browser would send for a form that was filled with these and left alone. */
function entriesOf(values: FormValues): Entries {
  const entry = (name: string, value: Value): Entries =>
    value === null || value === undefined || value === false
      ? []
      : [[name, value === true ? "on" : String(value).trim()]];
  return Object.entries(values).flatMap(([name, value]) =>
    [value]
      .flat()
      .flatMap((item, row) =>
        typeof item === "object" && item !== null
          ? Object.entries(item).flatMap(([key, part]) => entry(`${name}[${row}].${key}`, part))
          : entry(name, item),
      ),
  );
}

/** A list's rows count as one field. */
function partsOf(entries: Entries, field: string): Entries {
  return entries.filter(([name]) => name === field || name.startsWith(`${field}[`));
}

/** FNV-1a. It is made in the browser too, and only has to notice a change. */
function fingerprint(parts: Entries): string {
  const filled = parts.filter(([name, value]) => value && !name.endsWith(".rowId"));
  let hash = 0x811c9dc5;
  for (const character of filled.map(String).sort().join("\0")) {
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/** A record's values for its form, with the `base` field that records them. */
export function withBase(values: FormValues): FormValues {
  const entries = entriesOf(values);
  const prints = Object.keys(values).map((field): [string, string] => [
    field,
    fingerprint(partsOf(entries, field)),
  ]);
  return { ...values, base: String(new URLSearchParams(prints)) };
}

export interface Merge {
  /** What was sent, with the other person's changes to every field that the sender left alone. */
  fields: URLSearchParams;
  /** The other person's value for each field that both changed. */
  clashes: Record<string, string>;
  /** Whether the other person changed one of the record's values, editable or not. */
  theyChanged(field: string): boolean;
}

/** `saved` is what `withBase` gives for the record as it is now. */
export function mergeEdits(sent: URLSearchParams, saved: FormValues, editable: string[]): Merge {
  const [mine, theirs] = [[...sent], entriesOf(saved)];
  const base = new URLSearchParams(sent.get("base") ?? "");
  const theyChanged = (field: string): boolean =>
    base.has(field) && base.get(field) !== fingerprint(partsOf(theirs, field));

  const fields = new URLSearchParams(sent);
  const clashes: Merge["clashes"] = {};
  for (const field of editable.filter(theyChanged)) {
    const [own, other] = [partsOf(mine, field), partsOf(theirs, field)];
    if (fingerprint(own) === base.get(field)) {
      for (const [name] of own) fields.delete(name);
      for (const [name, value] of other) fields.append(name, value);
    } else if (fingerprint(own) !== fingerprint(other)) {
      clashes[field] = other
        .flatMap(([name, value]) => (name.endsWith("Id") ? [] : value))
        .map((value) => (/^\d{4}-\d\d-\d\d$/.test(value) ? formatDate(value) : value))
        .join(", ");
    }
  }
  fields.set("base", String(saved.base));
  fields.set("version", String(saved.version));
  return { fields, clashes, theyChanged };
}
