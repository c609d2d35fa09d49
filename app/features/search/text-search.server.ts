import { Prisma } from "~/platform/db.server";
import { searchWords } from "./search-text";
import { wordings } from "./trade-terms";

/** A sub-select, or a prepared statement would parse the words again for every row. */
function anyOfSql(texts: string[]): Prisma.Sql {
  if (texts.length === 0) return Prisma.sql`NULL::tsquery`;
  return Prisma.join(
    texts.map((text) => Prisma.sql`search_query(${text})`),
    " || ",
    "(SELECT ",
    ")",
  );
}

/** True where the vector has every word of the text, and everywhere if there are no words. */
export function matchesSql(vector: Prisma.Sql, text: string): Prisma.Sql {
  const words = searchWords(text);
  if (words.length === 0) return Prisma.sql`true`;
  return Prisma.sql`${vector} @@ ${anyOfSql(wordings(words))}`;
}

/**
 * Higher is better. Words are scored one by one, so that a title counts for most: given them all
 * together, Postgres would score how close they are to each other.
 */
export function rankSql(vector: Prisma.Sql, text: string): Prisma.Sql {
  const words = searchWords(text);
  const joined = words.slice(1).map((word, index) => words[index] + word);
  const terms = new Set([...wordings(words).join(" ").split(" "), ...joined]);
  return Prisma.sql`ts_rank(${vector}, ${anyOfSql([...terms].filter(Boolean))})`;
}
