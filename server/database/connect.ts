import type pg from "pg";
import { WatchedConnection } from "~/platform/watched-connection.server";
import { explain } from "../explain";

/** Lends one plain connection, for work that comes before Prisma or lies outside its schema. */
export async function withConnection<T>(
  url: string,
  work: (client: pg.Client) => Promise<T>,
): Promise<T> {
  const client = new WatchedConnection({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // A lost connection also fails the query in hand, which is where it is reported.
  client.on("error", () => {});
  await client.connect().catch((cause: unknown) => {
    throw new Error(`Could not connect to the database: ${explain(cause)}`, { cause });
  });
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

export async function inTransaction<T>(client: pg.Client, work: () => Promise<T>): Promise<T> {
  await client.query("BEGIN");
  try {
    const result = await work();
    await client.query("COMMIT");
    return result;
  } catch (error) {
    // If the connection has gone, so has the transaction, and the first error says why.
    await client.query("ROLLBACK").catch(() => {});
    throw error;
  }
}
