import { cpSync } from "node:fs";
import pg from "pg";
import { onTestFinished } from "vitest";
import { scratchDirectory } from "#tests/support/database";
import { finishBackgroundWork } from "~/platform/background.server";

/** Copies the site's rows and files, and gives the way to put them back. A restore is far slower. */
export async function rewinder() {
  const { DATABASE_URL, DATA_DIR } = process.env;
  const files = await scratchDirectory();
  cpSync(DATA_DIR, files, { recursive: true });

  const client = new pg.Client(DATABASE_URL);
  await client.connect();
  const { rows: tables } = await client.query(`
    SELECT table_name AS name, string_agg(quote_ident(column_name), ',') AS columns
    FROM information_schema.columns WHERE table_schema = 'public' AND is_generated = 'NEVER'
    GROUP BY table_name`);
  const forEach = (sql: (table) => string) => tables.map(sql).join(";");
  await client.query(
    forEach(
      ({ name, columns }) => `CREATE TEMP TABLE was_${name} AS SELECT ${columns} FROM ${name}`,
    ),
  );
  onTestFinished(async () => {
    await client.query(forEach(({ name }) => `DROP TABLE was_${name}`));
    await client.end();
  });

  const putBack = forEach(
    ({ name, columns }) =>
      `DELETE FROM ${name}; INSERT INTO ${name} (${columns}) TABLE was_${name}`,
  );
  return async () => {
    await finishBackgroundWork();
    // As a replica, it runs no triggers and checks no foreign keys.
    await client.query(`BEGIN; SET LOCAL session_replication_role = replica; ${putBack}; COMMIT`);
    cpSync(files, DATA_DIR, { recursive: true, force: false });
  };
}
