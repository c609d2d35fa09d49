import type pg from "pg";
import PgBoss from "pg-boss";
import { eraseFiles } from "~/features/files/remove-files.server";
import { settings } from "~/platform/settings.server";
import { storage } from "~/platform/storage/storage.server";
import { inTransaction, withConnection } from "../database/connect";
import { migrationLock, readMigrations } from "../database/migrate";
import { prepareDatabase } from "../database/prepare";
import { aside, discardAside, migrateAside, moveAsideIn, startAside, workAside } from "./aside";
import { tablesIn } from "./catalogue";
import type { CheckedBackup } from "./check-backup";
import { openCursor } from "./cursor";
import { count, noTotals, readRecords, type Totals } from "./format";
import { loadRows } from "./load-rows";

const restoreLock = 72_707_371;
const keysAtOnce = 200;

export interface RestoreChoices {
  overwrite?: boolean;
  signal?: AbortSignal;
  onProgress?: (soFar: Totals) => void;
}

/** What a restore has in hand outside its tables. */
interface Loaded {
  storageKeys: string[];
  tasks: { task: string; data: object; due: string }[];
}

/** Makes the site what it was at the backup, on this release's schema. A failure changes nothing. */
export async function restoreBackup(
  backup: CheckedBackup,
  choices: RestoreChoices = {},
): Promise<void> {
  // This puts the extensions and the queue where they belong.
  await prepareDatabase();
  await withConnection(settings().databaseUrl, async (client) => {
    const lock = await client.query(`SELECT WHERE pg_try_advisory_lock(${restoreLock})`);
    if (lock.rows.length === 0) throw new Error("Another restore is running on this database.");
    if (!choices.overwrite) await refuseUnlessEmpty(client);

    const loaded: Loaded = { storageKeys: [], tasks: [] };
    try {
      await startAside(client);
      await migrateAside(client, backup.migrations);
      await inTransaction(client, () => load(client, backup, loaded, choices));
      await migrateAside(client, await readMigrations());
      await inTransaction(client, async () => {
        await replaceSite(client, loaded, choices);
        // A commit whose answer is lost may still have happened, and then the files are needed.
        loaded.storageKeys = [];
      });
    } catch (error) {
      await Promise.allSettled([discardAside(client), removeFiles(loaded.storageKeys)]);
      throw error;
    }
    // Until it has statistics, Postgres plans every query as though the tables were empty.
    await client.query("ANALYZE");
  });
}

async function refuseUnlessEmpty(client: pg.Client): Promise<void> {
  const used: string[] = [];
  for (const { name } of await tablesIn(client, "public")) {
    const { rows } = await client.query(`SELECT FROM ${client.escapeIdentifier(name)} LIMIT 1`);
    // Merely visiting a new site can count towards a limit.
    if (rows.length > 0 && name !== "rate_limits") used.push(name);
  }
  if (used.length === 0) return;
  throw new Error(
    `This site already holds data (${used.join(", ")}).\nTo replace all of it, add --overwrite.`,
  );
}

async function load(
  client: pg.Client,
  backup: CheckedBackup,
  loaded: Loaded,
  { signal, onProgress }: RestoreChoices,
): Promise<void> {
  const store = await storage();
  const soFar = noTotals();
  await workAside(client);
  await loadRows(client, aside, async (loader) => {
    for await (const record of readRecords(backup.path)) {
      signal?.throwIfAborted();
      if ("table" in record) await loader.startTable(record.table, record.columns);
      if ("row" in record) await loader.add(record.row);
      if ("task" in record) loaded.tasks.push(record);
      if ("file" in record) {
        // The store chooses each key, so the file's row must be told.
        const key = await store.put(Buffer.from(record.base64, "base64"));
        loaded.storageKeys.push(key);
        await loader.flush();
        await client.query("UPDATE files SET keys = keys || $2 WHERE id = $1", [
          record.file,
          { [record.copy]: key },
        ]);
      }
      count(soFar, record);
      onProgress?.(soFar);
    }
  });
}

async function replaceSite(
  client: pg.Client,
  loaded: Loaded,
  { overwrite, signal }: RestoreChoices,
): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(${migrationLock})`);
  const live = (await tablesIn(client, "public")).map(({ name }) => client.escapeIdentifier(name));
  await client.query(`LOCK TABLE ${live.join()}`);
  // Somebody may have signed up meanwhile.
  if (!overwrite) await refuseUnlessEmpty(client);

  const queue = new PgBoss({ db: { executeSql: (text, values) => client.query(text, values) } });
  for (const { task, data, due } of loaded.tasks) await queue.send(task, data, { startAfter: due });
  const replaced = await openCursor<{ key: string }>(
    client,
    "SELECT value AS key FROM files, jsonb_each_text(keys)",
  );
  for await (const batch of replaced.batches(keysAtOnce)) {
    await queue.send(eraseFiles.name, { keys: batch.map(({ key }) => key) });
  }
  await replaced.close();

  await moveAsideIn(client);
  signal?.throwIfAborted();
}

async function removeFiles(keys: string[]): Promise<void> {
  const store = await storage();
  while (keys.length > 0) await store.remove(keys.splice(0, keysAtOnce));
}
