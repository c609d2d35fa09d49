import { cp } from "node:fs/promises";
import { scratchDirectory } from "#tests/support/database";
import { finishBackgroundWork } from "~/platform/background.server";
import { db } from "~/platform/db.server";

/** Copies every row and file, and gives the way to put them back. That is quicker than the factories. */
export async function takeSnapshot() {
  const files = await scratchDirectory();
  await cp(process.env.DATA_DIR, files, { recursive: true });
  const tables = await db().$queryRaw`
    SELECT quote_ident(table_name) AS name, string_agg(quote_ident(column_name), ', ') AS columns
    FROM information_schema.columns
    WHERE table_schema = 'public' AND table_name <> '_prisma_migrations' AND is_generated = 'NEVER'
    GROUP BY table_name`;
  const forEachTable = (statement) => tables.map(statement).join("\n");

  await db().$executeRawUnsafe(`DO $$ BEGIN
    DROP SCHEMA IF EXISTS snapshot CASCADE;
    CREATE SCHEMA snapshot;
    ${forEachTable(({ name }) => `CREATE TABLE snapshot.${name} AS TABLE public.${name};`)}
  END $$`);
  // As a replica, so that no trigger or foreign key minds the order.
  await db().$executeRawUnsafe(`CREATE PROCEDURE snapshot.restore() LANGUAGE plpgsql AS $$ BEGIN
    SET LOCAL session_replication_role = replica;
    ${forEachTable(
      ({ name, columns }) => `DELETE FROM public.${name};
        INSERT INTO public.${name} (${columns}) SELECT ${columns} FROM snapshot.${name};`,
    )}
  END $$`);

  return async function restore() {
    await finishBackgroundWork();
    await db().$executeRaw`CALL snapshot.restore()`;
    await cp(files, process.env.DATA_DIR, { recursive: true, force: false });
  };
}
