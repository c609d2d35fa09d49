// A restore notes each key before it stores the bytes, so that even a killed one can be undone.
import type pg from "pg";
import { storage } from "~/platform/storage/storage.server";

const notesSchema = "restoring_files";
const notes = `${notesSchema}.stored`;
const keysAtOnce = 200;

export async function startFileNotes(client: pg.Client): Promise<void> {
  await client.query(`
    CREATE SCHEMA ${notesSchema};
    CREATE TABLE ${notes} (key text PRIMARY KEY, file text NOT NULL, copy text NOT NULL)`);
}

/** It must be outside a transaction, or a crash would take back the note and leave the bytes. */
export async function stageFile(
  client: pg.Client,
  { file, copy, base64 }: { file: string; copy: string; base64: string },
): Promise<void> {
  const store = await storage();
  await store.put(Buffer.from(base64, "base64"), async (key) => {
    await client.query(`INSERT INTO ${notes} VALUES ($1, $2, $3)`, [key, file, copy]);
  });
}

/** The store chooses each key, so the files' rows must be told. */
export async function attachStored(client: pg.Client): Promise<void> {
  await client.query(`
    UPDATE files SET keys = files.keys || stored.keys
    FROM (SELECT file, jsonb_object_agg(copy, key) AS keys FROM ${notes} GROUP BY file) stored
    WHERE id = stored.file`);
}

/** In the transaction that makes the files the site's own, so that only its commit spares them. */
export async function keepStored(client: pg.Client): Promise<void> {
  await client.query(`DROP SCHEMA ${notesSchema} CASCADE`);
}

export async function discardStored(client: pg.Client): Promise<void> {
  const found = await client.query(`SELECT WHERE to_regclass('${notes}') IS NOT NULL`);
  if (found.rows.length === 0) return;
  const { rows } = await client.query<{ key: string }>(`SELECT key FROM ${notes}`);
  const store = await storage();
  while (rows.length > 0) await store.remove(rows.splice(0, keysAtOnce).map(({ key }) => key));
  await client.query(`DROP SCHEMA ${notesSchema} CASCADE`);
}
