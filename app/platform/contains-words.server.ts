import { tidyTyped } from "~/lib/text/text";
import { db } from "./db.server";

/** One word from a list's search box, as Prisma filters. */
export interface SearchedWord {
  /** For a column that is kept as it was typed, such as an address. */
  typed: { contains: string; mode: "insensitive" };
  /** For a `folded` column. */
  folded: { contains: string; mode: "insensitive" };
}

const mostWords = 8;

/** Prisma would leave % and _ as wildcards. */
function contains(text: string): SearchedWord["typed"] {
  return { contains: text.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" };
}

/** The database folds the words, as it folds its columns, so the two cannot disagree. */
export async function containsWords(search: string | null | undefined): Promise<SearchedWord[]> {
  const words = tidyTyped(search ?? "").match(/[^\s\0]{1,100}/gu);
  if (!words) return [];
  const rows = await db().$queryRaw<{ typed: string; folded: string }[]>`
    SELECT typed, fold(typed) AS folded FROM unnest(${words.slice(0, mostWords)}::text[]) AS typed`;
  // The "&" in "Taw & Torridge" narrows nothing, but a search for a mark alone means that mark.
  const meaningful = rows.filter(({ folded }) => folded);
  return (meaningful.length > 0 ? meaningful : rows).map(({ typed, folded }) => ({
    typed: contains(typed),
    folded: contains(folded || typed),
  }));
}
