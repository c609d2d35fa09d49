// Prints the SQL for the next migration: what the schema has and the migrations do not.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openEmbeddedDatabase } from "../server/database/embedded";
import { applyMigrations } from "../server/database/migrate";
import { diffSchema, readSchema } from "./schema-diff";

const scratch = await mkdtemp(join(tmpdir(), "makers-diff-"));
const database = await openEmbeddedDatabase(scratch);
try {
  await applyMigrations(database.url);
  const sql = await diffSchema(database.url, await readSchema());
  console.log(sql || "-- The migrations and the schema agree.");
} finally {
  await database.close();
  await rm(scratch, { recursive: true });
}
