import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { scratchDirectory } from "#tests/support/database";
import { db } from "~/platform/db.server";
import { settings } from "~/platform/settings.server";
import { applyMigrations } from "./migrate";

let directory: string;

beforeEach(async () => {
  directory = await scratchDirectory();
});

afterEach(async () => {
  await db().$executeRaw`DROP TABLE IF EXISTS trial`;
  await db().$executeRaw`DELETE FROM _prisma_migrations WHERE migration_name LIKE 'trial%'`;
});

async function write(name: string, sql: string) {
  await mkdir(join(directory, name), { recursive: true });
  await writeFile(join(directory, name, "migration.sql"), sql);
}

const migrate = () => applyMigrations(settings().databaseUrl, directory);
const createTable = "CREATE TABLE trial (words text);";

test("three servers that migrate at once apply each migration once, in order", async () => {
  await write("trial_2", "INSERT INTO trial VALUES ('a; b');");
  await write("trial_1", createTable);

  const applied = await Promise.all([migrate(), migrate(), migrate()]);

  expect(applied.flat().sort()).toEqual(["trial_1", "trial_2"]);
  expect(await db().$queryRaw`TABLE trial`).toEqual([{ words: "a; b" }]);
});

test("a migration is recorded with the checksum that Prisma expects", async () => {
  await write("trial_1", createTable);
  await migrate();
  expect(
    await db().$queryRaw`SELECT checksum FROM _prisma_migrations WHERE migration_name = 'trial_1'`,
  ).toEqual([{ checksum: createHash("sha256").update(createTable).digest("hex") }]);
});

test("a migration that fails leaves nothing behind, and can be mended", async () => {
  await write("trial_1", `${createTable} SELECT 1 / 0;`);
  await expect(migrate()).rejects.toThrow("Migration trial_1 failed: division by zero");

  await write("trial_1", createTable);
  expect(await migrate()).toEqual(["trial_1"]);
});

test("a migration that was edited after it was applied is refused", async () => {
  await write("trial_1", createTable);
  await migrate();
  await write("trial_1", "CREATE TABLE trial (n integer);");
  await expect(migrate()).rejects.toThrow("trial_1 has been edited");
});
