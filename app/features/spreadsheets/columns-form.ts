import { z } from "zod";
import { type ListFormat, mostColumns } from "./sheet";

/** Numbered names, because a list in a form stops at 100 rows. */
export const columnField = (at: number): string => `column${at}`;

/** Gives the field that each column is to be read as. */
export function columnsForm<Field extends string>({
  headings,
}: ListFormat<Field>): z.ZodType<(Field | null)[]> {
  const choice = z.enum(Object.keys(headings), "Choose from the list.").optional();
  const names = Array.from({ length: mostColumns }, (_, at) => columnField(at));
  return z
    .object(Object.fromEntries(names.map((name) => [name, choice])))
    .transform((chosen) => names.map((name) => (chosen[name] as Field | undefined) ?? null));
}
