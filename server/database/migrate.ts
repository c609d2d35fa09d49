import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type pg from "pg";
import { packagePath } from "../package-root";
import { withConnection } from "./connect";

// The lock, the table and the checksum are Prisma's own, so `prisma migrate deploy` agrees with this
// runner. That command is not used because it needs an engine that has to be downloaded.
const takePrismaLock = "SELECT pg_advisory_xact_lock(72707369)";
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

/** Applies each migration that the database lacks, whole or not at all, and returns their names. */
export async function applyMigrations(
  url: string,
  directory = packagePath("prisma/migrations"),
): Promise<string[]> {
  const entries = await readdir(directory, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return withConnection(url, async (client) => {
    const applied: string[] = [];
    for (const name of names.sort()) {
      const sql = await readFile(join(directory, name, "migration.sql"), "utf8");
      // After a failure, closing the connection rolls back.
      await client.query(`BEGIN; ${takePrismaLock}; ${createHistory}`);
      if (await applyOnce(client, name, sql)) applied.push(name);
      await client.query("COMMIT");
    }
    return applied;
  });
}

async function applyOnce(client: pg.Client, name: string, sql: string): Promise<boolean> {
  const checksum = createHash("sha256").update(sql).digest("hex");
  const history = await client.query<{ checksum: string }>(
    "SELECT checksum FROM _prisma_migrations WHERE migration_name = $1 AND finished_at IS NOT NULL",
    [name],
  );
  const [earlier] = history.rows;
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
