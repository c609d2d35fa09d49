import type pg from "pg";
import { type Table, tablesIn } from "./catalogue";

const batchCharacters = 500_000;

export interface RowLoader {
  startTable: (name: string, columns: string[]) => Promise<void>;
  add: (row: (string | null)[]) => Promise<void>;
  /** Writes the rows that are still waiting. */
  flush: () => Promise<void>;
}

/** Fills the empty tables of the schema that comes first in the transaction's search path. */
export async function loadRows(
  client: pg.Client,
  schema: string,
  work: (loader: RowLoader) => Promise<void>,
): Promise<void> {
  const tables = await tablesIn(client, schema);
  // Tables refer to each other in a ring, so no order of loading would satisfy their foreign keys.
  // Putting the keys back checks them all. Only a superuser could switch them off instead.
  const { rows: keys } = await client.query<{ drop: string; add: string }>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s',
         conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
     FROM pg_constraint WHERE contype = 'f' AND connamespace = $1::regnamespace ORDER BY oid`,
    [schema],
  );
  const names = tables.map(({ name }) => client.escapeIdentifier(name));

  for (const { drop } of keys) await client.query(drop);
  for (const name of names) {
    // The backup already holds whatever a trigger or a migration would write.
    await client.query(`ALTER TABLE ${name} DISABLE TRIGGER USER; DELETE FROM ${name}`);
  }
  const loader = rowLoader(client, tables);
  await work(loader);
  await loader.flush();
  for (const name of names) await client.query(`ALTER TABLE ${name} ENABLE TRIGGER USER`);
  for (const { add } of keys) await client.query(add);
}

function rowLoader(client: pg.Client, tables: Table[]): RowLoader {
  let insert = "";
  let waiting: string[] = [];
  let characters = 0;

  async function flush(): Promise<void> {
    if (waiting.length > 0) await client.query(insert, [`[${waiting.join()}]`]);
    waiting = [];
    characters = 0;
  }

  return {
    flush,
    async startTable(name, columns) {
      await flush();
      const known = tables.find((table) => table.name === name)?.columns;
      const values = columns.map((column, index) => {
        const type = known?.find((candidate) => candidate.name === column)?.type;
        if (!type) throw new Error(`The backup holds ${name}.${column}, which no migration makes.`);
        return `(value ->> ${index})::${type}`;
      });
      const quoted = columns.map((column) => client.escapeIdentifier(column));
      insert = `INSERT INTO ${client.escapeIdentifier(name)} (${quoted.join()})
        SELECT ${values.join()} FROM jsonb_array_elements($1)`;
    },
    async add(row) {
      const text = JSON.stringify(row);
      waiting.push(text);
      characters += text.length;
      if (characters >= batchCharacters) await flush();
    },
  };
}
