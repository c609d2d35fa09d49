import { once } from "node:events";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { scratchDirectory, startEmbeddedProcess } from "#tests/support/database";
import { withConnection } from "./connect";
import { lockDirectory } from "./directory-lock";
import { type Database, openEmbeddedDatabase } from "./embedded";

let dataDir: string;
let database: Database;
let pool: pg.Pool;

beforeAll(async () => {
  dataDir = await scratchDirectory();
  database = await openEmbeddedDatabase(dataDir);
  pool = new pg.Pool({ connectionString: database.url, max: 10 });
  await pool.query("CREATE TABLE numbers (n integer PRIMARY KEY)");
});

afterAll(async () => {
  await pool.end();
  await database.close();
});

async function inTransaction(n: number, ending: "COMMIT" | "ROLLBACK") {
  const client = await pool.connect();
  await client.query("BEGIN");
  await client.query("INSERT INTO numbers VALUES ($1)", [n]);
  const { rows } = await client.query("SELECT n FROM numbers WHERE n = $1", [n]);
  await client.query(ending);
  client.release();
  return rows[0].n;
}

test("a thousand mixed queries from a pool each get their own answer", async () => {
  const first = ({ rows }: pg.QueryResult) => rows[0].n;
  const kinds = [
    (n: number) => inTransaction(n, "COMMIT"),
    (n: number) => inTransaction(n, "ROLLBACK"),
    (n: number) => pool.query(`SELECT ${n} AS n`).then(first),
    (n: number) => pool.query("SELECT $1::int + $2::int AS n", [n - 1, 1]).then(first),
    (n: number) => pool.query({ name: "echo", text: "SELECT $1::int AS n" }, [n]).then(first),
    (n: number) => pool.query("SELECT length($1) / 99 AS n", ["x".repeat(n * 99)]).then(first),
    (n: number) => pool.query("SELECT repeat('x', $1) AS n", [n]).then((r) => first(r).length),
    (n: number) =>
      pool.query("SELECT $1::text::int", [`bad${n}`]).catch((e) => Number(/\d+/.exec(e.message))),
  ];
  const numbers = Array.from({ length: 1000 }, (_, n) => n);

  expect(await Promise.all(numbers.map((n) => kinds[n % 8]!(n)))).toEqual(numbers);
  const { rows } = await pool.query("SELECT n FROM numbers ORDER BY n");
  expect(rows.map(({ n }) => n)).toEqual(numbers.filter((n) => n % 8 === 0));
});

test("a client that leaves in a transaction is rolled back, and frees the database", async () => {
  await withConnection(database.url, (client) =>
    client.query("BEGIN; INSERT INTO numbers VALUES (-1)"),
  );
  expect((await pool.query("SELECT FROM numbers WHERE n = -1")).rowCount).toBe(0);
});

test("a command joins a database that is running, and leaves it running", async () => {
  const joined = await openEmbeddedDatabase(dataDir);
  expect(joined.url).toBe(database.url);
  await joined.close();
  expect((await pool.query("SELECT 1")).rowCount).toBe(1);
});

test("a second site cannot take a database that is running", async () => {
  await expect(openEmbeddedDatabase(dataDir, { mayJoin: false })).rejects.toThrow("is in use");
  expect(await lockDirectory(join(dataDir, "database"), 30_000)).toBeUndefined();
});

test("only its owner can reach the socket", async () => {
  const directory = new URL(database.url).searchParams.get("host")!;
  expect((await stat(directory)).mode & 0o077).toBe(0);
});

test("after kill -9 it starts again with its rows, even from a very long path", async () => {
  const longPath = join(await scratchDirectory(), "a folder with a long name & a space".repeat(4));
  const { url, child } = await startEmbeddedProcess(longPath);
  await withConnection(url, (client) => client.query("CREATE TABLE kept AS SELECT 7 AS n"));
  child.kill("SIGKILL");
  await once(child, "exit");

  const again = await openEmbeddedDatabase(longPath);
  onTestFinished(again.close);
  const { rows } = await withConnection(again.url, (client) => client.query("TABLE kept"));
  expect(rows).toEqual([{ n: 7 }]);
});
