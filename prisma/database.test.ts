import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withConnection } from "../server/database/connect";

const file = readFileSync(new URL("database.sql", import.meta.url), "utf8");

/** All that database.sql should hold, as Postgres words it, with the way to drop each. */
const catalogue = `
  WITH schemas AS (SELECT oid FROM pg_namespace WHERE nspname IN ('public', 'cache')),
    tables AS (SELECT oid FROM pg_class WHERE relnamespace IN (TABLE schemas))
  SELECT pg_get_triggerdef(oid) AS definition,
    format('DROP TRIGGER IF EXISTS %I ON %s', tgname, tgrelid::regclass) AS drop
  FROM pg_trigger WHERE tgrelid IN (TABLE tables) AND NOT tgisinternal
  UNION ALL
  SELECT format('%s %s %s', conrelid::regclass, conname, pg_get_constraintdef(oid)),
    format('ALTER TABLE %s DROP CONSTRAINT IF EXISTS %I', conrelid::regclass, conname)
  FROM pg_constraint WHERE conrelid IN (TABLE tables) AND contype IN ('c', 'x')
  UNION ALL
  SELECT pg_get_indexdef(indexrelid), format('DROP INDEX IF EXISTS %s', indexrelid::regclass)
  FROM pg_index WHERE indrelid IN (TABLE tables) AND indisunique AND indpred IS NOT NULL
  UNION ALL
  SELECT format('%s.%s %s, not null: %s, %s', attrelid::regclass, attname,
      format_type(atttypid, atttypmod), attnotnull, pg_get_expr(adbin, adrelid)),
    format('ALTER TABLE %s DROP COLUMN IF EXISTS %I CASCADE', attrelid::regclass, attname)
  FROM pg_attribute JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
  WHERE attrelid IN (TABLE tables) AND attgenerated <> ''
  UNION ALL
  SELECT pg_get_functiondef(oid), format('DROP ROUTINE IF EXISTS %s CASCADE', oid::regprocedure)
  FROM pg_proc WHERE pronamespace IN (TABLE schemas)
    AND oid NOT IN (SELECT objid FROM pg_depend WHERE classid = 'pg_proc'::regclass AND deptype = 'e')`;

/** Drops what the migrations made, runs the SQL in its place, compares the two, and undoes it all. */
function compareWithMigrations(sql: string) {
  return withConnection(process.env.DATABASE_URL, async (client) => {
    const read = async () => (await client.query(catalogue)).rows;
    const lackedBy = (others, rows) =>
      rows
        .map(({ definition }) => definition)
        .filter((definition) => !others.some((other) => other.definition === definition));

    await client.query("BEGIN");
    try {
      const migrated = await read();
      await client.query(migrated.map(({ drop }) => drop).join(";"));
      expect(await read()).toEqual([]);
      await client.query(sql);
      const written = await read();
      return { onlyMigrated: lackedBy(written, migrated), onlyInFile: lackedBy(migrated, written) };
    } finally {
      await client.query("ROLLBACK");
    }
  });
}

test("database.sql says exactly what a migrated database does", async () => {
  expect(await compareWithMigrations(file)).toEqual({ onlyMigrated: [], onlyInFile: [] });
});

test.each([
  ["trigger", "WHEN (OLD.name <> NEW.name)", ""],
  ["check", "level BETWEEN 2 AND 7", "level BETWEEN 2 AND 8"],
  ["index", "WHERE role = 'owner'", "WHERE role <> 'owner'"],
  ["generated column", ") >= 7", ") >= 6"],
  ["function", "BETWEEN 3 AND 30", "BETWEEN 3 AND 31"],
])("a %s that differs is noticed from both sides", async (_, text, changed) => {
  const { onlyMigrated, onlyInFile } = await compareWithMigrations(file.replace(text, changed));
  expect([onlyMigrated.length, onlyInFile.length]).toEqual([1, 1]);
});
