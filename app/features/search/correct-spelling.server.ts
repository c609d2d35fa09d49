import { db, type Prisma } from "~/platform/db.server";
import { closestWord } from "./closest-word";
import { replaceWords, searchWords } from "./search-text";

const candidatesPerWord = 12;

interface UnknownWord {
  typed: string;
  folded: string;
  candidates: string[];
}

/**
 * The text with its typos put right, or null if there is nothing to change.
 * `visible` selects the `search` vector of each record that the person may see. No other record
 * can supply a word, or stop one from being corrected.
 */
export async function correctSpelling(text: string, visible: Prisma.Sql): Promise<string | null> {
  const words = searchWords(text);
  if (words.length === 0) return null;

  // Materialised, each look-up uses the index. A bare EXISTS may scan in hope of an early match.
  const unknownWords = await db().$queryRaw<UnknownWord[]>`
    SELECT typed, folded, ARRAY(
      SELECT word
      FROM (
        SELECT word, word <-> folded AS distance FROM search_words
        ORDER BY distance LIMIT ${candidatesPerWord}
      ) AS nearest
      WHERE distance < 0.8 AND EXISTS (
        WITH uses AS MATERIALIZED (SELECT FROM (${visible}) AS record WHERE search @@ word::tsquery)
        SELECT FROM uses
      )
      ORDER BY distance, word
    ) AS candidates
    FROM unnest(${words}::text[]) AS typed, search_text(typed) AS folded, search_query(typed) AS query
    WHERE NOT EXISTS (
      WITH uses AS MATERIALIZED (SELECT FROM (${visible}) AS record WHERE search @@ query)
      SELECT FROM uses
    )`;

  const corrections = new Map<string, string>();
  for (const { typed, folded, candidates } of unknownWords) {
    const meant = closestWord(folded, candidates);
    if (meant) corrections.set(typed, meant);
  }
  return corrections.size > 0 ? replaceWords(text, corrections) : null;
}
