import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type pg from "pg";
import { packagePath } from "../package-root";
import { inTransaction, withConnection } from "./connect";

// The lock, the table and the checksum are Prisma's own, so `prisma migrate deploy` agrees with this
// runner. That command is not used because it needs an engine that has to be downloaded.
export const migrationLock = 72_707_369;
const createHistory = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

export interface Migration {
  name: string;
  checksum: string;
  sql: string;
}

/** This release's migrations, oldest first. */
export async function readMigrations(
  directory = packagePath("prisma/migrations"),
): Promise<Migration[]> {
  const entries = await readdir(directory, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => {
      const sql = await readFile(join(directory, name, "migration.sql"), "utf8");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    }),
  );
}

/** What the database has applied, which is nothing if it is blank. */
export async function appliedMigrations(client: pg.Client): Promise<Omit<Migration, "sql">[]> {
  const history = await client.query("SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  if (history.rows.length === 0) return [];
  const { rows } = await client.query<Omit<Migration, "sql">>(
    `SELECT migration_name AS name, checksum FROM _prisma_migrations
     WHERE finished_at IS NOT NULL ORDER BY migration_name`,
  );
  return rows;
}

/** Applies each migration that the database lacks, whole or not at all, and returns their names. */
export async function applyMigrations(url: string, directory?: string): Promise<string[]> {
  const migrations = await readMigrations(directory);
  return withConnection(url, (client) => migrateSchema(client, migrations));
}

/** The same, on a connection in hand. `around` runs inside each migration's transaction. */
export async function migrateSchema(
  client: pg.Client,
  migrations: Migration[],
  around = (migrate: () => Promise<void>): Promise<void> => migrate(),
): Promise<string[]> {
  const applied: string[] = [];
  for (const migration of migrations) {
    await inTransaction(client, async () => {
      await client.query(`SELECT pg_advisory_xact_lock(${migrationLock})`);
      await around(async () => {
        await client.query(createHistory);
        if (await applyOnce(client, migration)) applied.push(migration.name);
      });
    });
  }
  return applied;
}

async function applyOnce(client: pg.Client, { name, checksum, sql }: Migration): Promise<boolean> {
  const earlier = (await appliedMigrations(client)).find((each) => each.name === name);
  if (earlier?.checksum === checksum) return false;
  if (earlier) throw new Error(`Migration ${name} has been edited since this database applied it.`);

  await client.query(sql).catch((cause: Error) => {
    throw new Error(`Migration ${name} failed: ${cause.message}`, { cause });
  });
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), checksum, name],
  );
  return true;
}
