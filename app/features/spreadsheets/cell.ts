import { parseWebAddress } from "~/lib/text/web-address";
import type { SheetRow } from "./sheet";

/** What people and programs write for "nothing". */
const placeholder =
  /^(#?n\/a|n\.a\.?|na|nan|none|null|nil|unknown|not known|tb[ac]|\\N|[-–—?.]+)$/i;
const formulaError = /^#(REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|ERROR!|#+)$/;
/** A lost letter, a control code, or UTF-8 that was read as Windows-1252 and saved again. */
const garbled = /\uFFFD|(?!\s)\p{Cc}|[ÃÂ][\u00A1-\u00BF]|â€/u;
const footnote =
  /^((grand |sub-?)?totals?\b[\s:\d,]*$|(totals?|source|notes?)\s*:|(exported|generated|printed|last updated)(:| (on|at|by|from|with)\b| \d)|end of (the )?(report|list|file|data|export|table)\b|page \d|[\d,]+ (rows?|records?|companies|members|jobs)\b|#\s|[*©(])/i;

/** A cell's text, unless it stands for nothing. */
export function valueOf(cell: string | undefined): string | undefined {
  const text = cell?.replace(/[\u200B\u2060\u00AD]/g, "").trim();
  return text && !placeholder.test(text) ? text.normalize() : undefined;
}

/** The web page that a cell links to, whatever its label says. */
export function linkOf<Field extends string>(
  row: SheetRow<Field>,
  field: Field,
): string | undefined {
  const target = row.links?.[field] ?? "";
  return /^(https?:\/\/|www\.)/i.test(target)
    ? parseWebAddress(target.trim().replaceAll(" ", "%20"))
    : undefined;
}

export function cellDamage(text: string): string | undefined {
  if (formulaError.test(text)) return "This is a formula's error. Type the value in.";
  return garbled.test(text)
    ? "Some letters were garbled when it was saved. Type them again."
    : undefined;
}

export function strayProblem(stray: string): string {
  return `${stray} is under no heading. Give its column a heading, or put quotation marks round a value with a comma.`;
}

export function isNoteOrTotal({ cells }: SheetRow<string>, name: string): boolean {
  return Object.keys(cells).length === 1
    ? footnote.test(name)
    : /^(grand |sub-?)?totals?( (jobs|vacancies|companies|members|rows))?(:[\s\d,]*)?$/i.test(name);
}
