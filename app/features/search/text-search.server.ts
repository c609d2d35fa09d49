import { Prisma } from "~/platform/db.server";
import { searchWords } from "./search-text";

// Each query is a sub-select, or a prepared statement would parse the words again for every row.

/** True where the vector has every word of the text, and everywhere if there are no words. */
export function matchesSql(vector: Prisma.Sql, text: string): Prisma.Sql {
  const words = searchWords(text);
  if (words.length === 0) return Prisma.sql`true`;
  return Prisma.sql`${vector} @@ (SELECT search_query(${words.join(" ")}))`;
}

/** A query for any of the words of the text. Without words it matches nothing. */
function anyWordSql(text: string): Prisma.Sql {
  const queries = searchWords(text).map((word) => Prisma.sql`search_query(${word})`);
  return queries.length === 0
    ? Prisma.sql`NULL::tsquery`
    : Prisma.join(queries, " || ", "(SELECT ", ")");
}

/**
 * Higher is better. Words are scored one by one, so that a title counts for most: given them all
 * together, Postgres would score how close they are to each other.
 */
export function rankSql(vector: Prisma.Sql, text: string): Prisma.Sql {
  return Prisma.sql`ts_rank(${vector}, ${anyWordSql(text)})`;
}
