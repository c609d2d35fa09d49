// A restore builds the site in schemas beside the live ones, which they replace in one transaction.
// All of it cannot be one transaction, because Postgres will not use an enum's new value in the
// same transaction that adds it.
import type pg from "pg";
import { type Migration, migrateSchema } from "../database/migrate";
import { objectsIn } from "./catalogue";

/** Stands in for `public`. Migrations name `cache` outright, so that has a stand-in of its own. */
export const stagingSchema = "restoring";
const stagingCacheSchema = "restoring_cache";

export async function dropStagingSchema(client: pg.Client): Promise<void> {
  await client.query(`DROP SCHEMA IF EXISTS ${stagingSchema}, ${stagingCacheSchema} CASCADE`);
}

export async function createStagingSchema(client: pg.Client): Promise<void> {
  await client.query(`CREATE SCHEMA ${stagingSchema}`);
}

/** For the rest of the transaction. Extensions are still found wherever the host keeps them. */
export async function workInStagingSchema(client: pg.Client): Promise<void> {
  await client.query(
    `SELECT set_config('search_path', '${stagingSchema}, ' || current_setting('search_path'), true)`,
  );
}

export async function migrateStagingSchema(
  client: pg.Client,
  migrations: Migration[],
): Promise<void> {
  await migrateSchema(client, migrations, async (migrate) => {
    await workInStagingSchema(client);
    // The names are put back before the commit, so nobody else sees them change.
    await renameSchema(client, "cache", "live_cache");
    await renameSchema(client, stagingCacheSchema, "cache");
    await migrate();
    await renameSchema(client, "cache", stagingCacheSchema);
    await renameSchema(client, "live_cache", "cache");
  });
}

/** Drops the live tables and puts these in their place. It must be inside a transaction. */
export async function promoteStagingSchema(client: pg.Client): Promise<void> {
  for (const { kind, name } of await objectsIn(client, "public")) {
    await client.query(`DROP ${kind} IF EXISTS ${name} CASCADE`);
  }
  // Moving a type changes the full name of any function that takes it, so functions come first.
  for (const { kind, name } of await objectsIn(client, stagingSchema)) {
    await client.query(`ALTER ${kind} ${name} SET SCHEMA public`);
  }
  await client.query(`DROP SCHEMA ${stagingSchema}; DROP SCHEMA cache CASCADE`);
  await renameSchema(client, stagingCacheSchema, "cache");
}

async function renameSchema(client: pg.Client, from: string, to: string): Promise<void> {
  const { rows } = await client.query("SELECT FROM pg_namespace WHERE nspname = $1", [from]);
  if (rows.length > 0) await client.query(`ALTER SCHEMA ${from} RENAME TO ${to}`);
}
