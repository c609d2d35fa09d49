import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { blankDatabase, scratchDirectory } from "#tests/support/database";
import { withConnection } from "../../server/database/connect";

/** The settings of the site that the test itself runs. */
export const ownSite = () => ({
  DATABASE_URL: process.env.DATABASE_URL!,
  DATA_DIR: process.env.DATA_DIR!,
});

export const emptySite = async () => ({
  DATABASE_URL: await blankDatabase(),
  DATA_DIR: await scratchDirectory(),
});

export const newPath = async () => join(await scratchDirectory(), "site.jsonl.gz");

export const sha256 = (bytes: Buffer) => createHash("sha256").update(bytes).digest("hex");

export const query = (site, sql: string) =>
  withConnection(site.DATABASE_URL, async (client) => (await client.query(sql)).rows);

export function filesIn({ DATA_DIR }) {
  const folder = join(DATA_DIR, "files");
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => name);
}

/** A backup as docs/operators/backups.md describes it, read without the code under test. */
export function recordsIn(path: string) {
  const lines = gunzipSync(readFileSync(path)).toString().trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** Every row of every table, with each storage key replaced by the hash of what it leads to. */
export function contentsOf(
  site,
  read = (key) => readFileSync(join(site.DATA_DIR, "files", key.slice(0, 2), key)),
) {
  return withConnection(site.DATABASE_URL, async (client) => {
    await client.query("SET TimeZone = 'UTC'");
    const { rows: tables } = await client.query(`
      SELECT tablename FROM pg_tables
      WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'`);
    const contents = {};
    for (const { tablename } of tables) {
      const { rows } = await client.query(
        `SELECT to_jsonb(t) AS row FROM ${tablename} t ORDER BY (to_jsonb(t) - 'keys')::text COLLATE "C"`,
      );
      contents[tablename] = rows.map(({ row }) => row);
    }
    for (const { keys } of contents.files) {
      for (const copy in keys) keys[copy] = sha256(read(keys[copy]));
    }
    return contents;
  });
}

/** Every constraint, index, trigger and function, and every schema. */
export async function structureOf(site) {
  const rows = await query(
    site,
    `SELECT conname || pg_get_constraintdef(oid) AS part FROM pg_constraint
       WHERE connamespace = 'public'::regnamespace
     UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
     UNION SELECT tgenabled::text || pg_get_triggerdef(oid) FROM pg_trigger WHERE NOT tgisinternal
     UNION SELECT oid::regprocedure::text FROM pg_proc WHERE pronamespace = 'public'::regnamespace
     UNION SELECT migration_name || checksum FROM _prisma_migrations
     UNION SELECT nspname FROM pg_namespace WHERE nspname !~ '^pg_'`,
  );
  return rows.map(({ part }) => part).sort();
}
