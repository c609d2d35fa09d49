import { db, type Prisma } from "~/platform/db.server";

/**
 * Leaves one copy of each word of these texts, and no other. It adds too, because a save that finds
 * its word present may commit just after an earlier rebuild has removed it.
 */
export async function rebuildSearchWords(texts: Prisma.Sql): Promise<void> {
  await db().$executeRaw`
    WITH used AS MATERIALIZED (
      SELECT DISTINCT word FROM (${texts}) AS texts (text), string_to_table(search_text(text), ' ') AS word
    ), removed AS (
      DELETE FROM search_words WHERE ctid IN (
        SELECT ctid FROM search_words
        EXCEPT SELECT min(search_words.ctid) FROM search_words JOIN used USING (word) GROUP BY word
      )
    )
    SELECT remember_search_words(string_agg(word, ' ')) FROM used`;
}
