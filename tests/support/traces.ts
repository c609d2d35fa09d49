import { finishBackgroundWork } from "~/platform/background.server";
import { db } from "~/platform/db.server";
import { filesOnDisk } from "./stored-files";

/** The name of every file in DATA_DIR, once those that are being erased have gone. */
export async function storedKeys() {
  await finishBackgroundWork();
  return filesOnDisk();
}

/** The tables, the queue's included, in which any column of any row has one of these texts. */
export async function tablesThatMention(...texts: string[]) {
  await finishBackgroundWork();
  const tables = await db().$queryRaw<{ name: string }[]>`
    SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
    WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`;
  const searches = tables.map(
    ({ name }) =>
      `SELECT '${name}' AS name FROM ${name} AS row WHERE row::text ILIKE ANY($1::text[])`,
  );
  const found = await db().$queryRawUnsafe<{ name: string }[]>(
    searches.join(" UNION "),
    texts.map((text) => `%${text}%`),
  );
  return found.map(({ name }) => name.replace("public.", "")).sort();
}
