import { randomBytes } from "node:crypto";
import type pg from "pg";

export interface Cursor<Row> {
  batches: (size: number) => AsyncGenerator<Row[]>;
  close: () => Promise<unknown>;
}

/** Reads a query's rows a few at a time. A held cursor keeps its answer after the transaction. */
export async function openCursor<Row extends object>(
  client: pg.Client,
  query: string,
  { held = false } = {},
): Promise<Cursor<Row>> {
  // Everybody who uses the embedded database shares its cursors.
  const name = `backup_${randomBytes(6).toString("hex")}`;
  await client.query(`DECLARE ${name} NO SCROLL CURSOR ${held ? "WITH HOLD" : ""} FOR ${query}`);
  return {
    async *batches(size) {
      for (;;) {
        const { rows } = await client.query<Row>(`FETCH ${size} FROM ${name}`);
        if (rows.length === 0) return;
        yield rows;
      }
    },
    close: () => client.query(`CLOSE ${name}`),
  };
}
