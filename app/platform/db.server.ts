import { AsyncLocalStorage } from "node:async_hooks";
import { hash } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import { Prisma, PrismaClient } from "~/generated/prisma/client";
import { singleton } from "~/lib/singleton";
import { succeedsWithin } from "~/lib/succeeds-within";
import { log } from "./log.server";
import { settings } from "./settings.server";
import { PooledConnection } from "./watched-connection.server";

export { Prisma } from "~/generated/prisma/client";

interface OpenTransaction {
  client: Prisma.TransactionClient;
  onCommit: (() => void)[];
}

const open = singleton("transaction", () => new AsyncLocalStorage<OpenTransaction>());
const connection = singleton<{ client?: PrismaClient }>("database", () => ({}));

const isRead = /^\s*(SELECT|WITH)\b/;
const statementNames = new Map<string, string>();
/** Each connection keeps every statement that it is given a name for. */
const mostStatements = 300;

/** Postgres takes longer to plan most of our reads than to run them, and plans a named one once. */
function nameStatement({ sql }: { sql: string }): string {
  if (!statementNames.has(sql) && statementNames.size < mostStatements && isRead.test(sql)) {
    statementNames.set(sql, hash("sha1", sql));
  }
  return statementNames.get(sql) ?? "";
}

/**
 * The adapter sends and reads times without an offset, and no query of ours repays compiling. These
 * are not connection options, which PgBouncer refuses and any in DATABASE_URL would replace.
 */
const sessionSettings = "SET TimeZone = 'UTC'; SET jit = off";

function client(): PrismaClient {
  connection.client ??= new PrismaClient({
    adapter: new PrismaPg(
      {
        connectionString: settings().databaseUrl,
        Client: PooledConnection,
        connectionTimeoutMillis: 10_000,
        onConnect: (connected) => connected.query(sessionSettings),
        // A new connection has to plan its statements again.
        idleTimeoutMillis: 5 * 60_000,
        // Fly's proxy closes long-lived connections when it is deployed.
        maxLifetimeSeconds: 600,
        allowExitOnIdle: true,
      },
      {
        statementNameGenerator: nameStatement,
        onPoolError: (error) => log.warn({ err: error }, "an idle database connection failed"),
      },
    ),
  });
  return connection.client;
}

/**
 * The database, or the transaction that the caller is in. Nothing can step outside its transaction
 * by mistake, which would lose atomicity on a server and deadlock the embedded database.
 */
export function db(): Prisma.TransactionClient {
  return open.getStore()?.client ?? client();
}

export function inTransaction(): boolean {
  return open.getStore() !== undefined;
}

/** A deadlock, a row that was deleted meanwhile, and one that was added meanwhile. */
const raceCodes = /^(40P01|2350[35]|P2025)$/;
const mostTries = 3;

function lostARace(error: unknown): boolean {
  type Coded = { code?: string; cause?: { originalCode?: string } };
  const { code, cause, meta } = error as Coded & { meta?: { driverAdapterError?: Coded } };
  return raceCodes.test((meta?.driverAdapterError?.cause ?? cause)?.originalCode ?? code ?? "");
}

/**
 * Runs the work atomically. Inside another transaction, it joins that one. Work that loses a race
 * is run again, when its own checks see what the winner did and can say why it is refused.
 */
export async function transaction<T>(work: () => Promise<T>, timeoutMs = 20_000): Promise<T> {
  if (open.getStore()) return work();

  for (let tries = 1; ; tries++) {
    const onCommit: OpenTransaction["onCommit"] = [];
    try {
      const result = await client().$transaction((client) => open.run({ client, onCommit }, work), {
        maxWait: 10_000,
        timeout: timeoutMs,
      });
      for (const effect of onCommit) effect();
      return result;
    } catch (error) {
      if (tries === mostTries || !lostARace(error)) throw error;
    }
  }
}

/** Runs an effect once the caller's changes are committed, and never if they are rolled back. */
export function afterCommit(effect: () => void): void {
  const current = open.getStore();
  if (current) current.onCommit.push(effect);
  else effect();
}

/** Makes transactions that use the same name take turns, for rules that no constraint can state. */
export async function lockByName(name: string): Promise<void> {
  if (!open.getStore()) throw new Error("lockByName needs a transaction");
  await db().$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
}

const rowLocks = { read: "SHARE", edit: "NO KEY UPDATE", delete: "UPDATE" };

/**
 * Makes a check of a row and the write that depends on it one step. Until the transaction ends,
 * "read" stops changes to the row, "edit" stops other locks too, and "delete" also stops new rows
 * from pointing at it. Lock in the order in which the tables are listed here.
 */
export async function lockRow(
  table: "accounts" | "companies" | "jobs" | "stories" | "applications" | "placements",
  id: string,
  purpose: keyof typeof rowLocks = "edit",
): Promise<void> {
  await db().$executeRaw`
    SELECT 1 FROM ${Prisma.raw(table)} WHERE id = ${id} FOR ${Prisma.raw(rowLocks[purpose])}`;
}

export function databaseIsUp(): Promise<boolean> {
  return succeedsWithin(4000, async () => client().$queryRaw`SELECT 1`);
}

export async function closeDatabase(): Promise<void> {
  const closing = connection.client;
  connection.client = undefined;
  await closing?.$disconnect();
}
