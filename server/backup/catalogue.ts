// Tables are found by asking Postgres, because a backup's tables may be another release's.
import type pg from "pg";

export interface Table {
  name: string;
  /** Without generated columns, which Postgres works out again. */
  columns: { name: string; type: string }[];
}

export async function tablesIn(client: pg.Client, schema: string): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT relname AS name, json_agg(
       json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum
     ) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE relnamespace = $1::regnamespace AND relkind = 'r' AND relname <> '_prisma_migrations'
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
    [schema],
  );
  return rows;
}

export interface SchemaObject {
  /** As SQL names it: "function", "table" or "type". */
  kind: string;
  name: string;
}

/** What migrations have made in a schema, in order of kind, without extensions or a host's rules. */
export async function objectsIn(client: pg.Client, schema: string): Promise<SchemaObject[]> {
  const { rows } = await client.query<SchemaObject>(
    `SELECT found.type AS kind, found.identity AS name
     FROM pg_depend member, pg_identify_object(classid, objid, 0) found
     WHERE refclassid = 'pg_namespace'::regclass AND refobjid = $1::regnamespace
       AND found.type NOT IN ('extension', 'default acl', 'publication namespace')
       AND NOT EXISTS (
         SELECT FROM pg_depend
         WHERE classid = member.classid AND objid = member.objid AND deptype = 'e'
       )
     ORDER BY kind, name`,
    [schema],
  );
  return rows;
}
