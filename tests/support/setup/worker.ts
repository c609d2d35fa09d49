// Once for each worker: its database, its files, its port and its settings.
import { once } from "node:events";
import { mkdir, rm } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import pg from "pg";
import { migratedDatabase, scratchDirectory } from "../database";
import { setTestEnvironment } from "./environment";

/** Silent until a test imports site.ts. It listens now so that APP_ORIGIN never changes. */
export const httpServer = createServer({ keepAliveTimeout: 0 });
await once(httpServer.listen(0, "127.0.0.1"), "listening");
export const origin = `http://127.0.0.1:${(httpServer.address() as AddressInfo).port}`;

const dataDir = await scratchDirectory();
const databaseUrl = await migratedDatabase();
setTestEnvironment({
  APP_ORIGIN: origin,
  DATA_DIR: dataDir,
  DATABASE_URL: databaseUrl,
  TMPDIR: await scratchDirectory(),
});

const pool = new pg.Pool({ connectionString: databaseUrl, max: 1 });
// An idle connection that is lost is replaced at the next query.
pool.on("error", () => {});

// One statement, so that foreign keys are checked only at its end. TRUNCATE is far slower.
const { rows: tables } = await pool.query(`
  SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
  WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'
     OR schemaname = 'pgboss' AND tablename IN ('job', 'archive')`);
const deletions = tables.map(({ name }, index) => `t${index} AS (DELETE FROM ${name})`);

export async function emptySite() {
  await pool.query(`WITH ${deletions.join(", ")} SELECT`);
  // Triggers have just taken the deleted rows from tallies that were going too.
  await pool.query("DELETE FROM tallies");
  await rm(dataDir, { recursive: true, force: true, maxRetries: 3 });
  await mkdir(dataDir, { recursive: true });
}
