import { db } from "~/platform/db.server";

/**
 * A backup holds this advisory lock from before its snapshot until it has copied every file. Bytes
 * are erased only after their row's deletion is committed, so none that it needs can go.
 */
export const filesLock = 72_707_370;

export async function filesAreHeld(): Promise<boolean> {
  // Trying the lock would not do: the embedded database has one session, which would own it already.
  const holders = await db().$queryRaw<unknown[]>`
    SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = database
    WHERE locktype = 'advisory' AND classid = 0 AND objid::bigint = ${filesLock}
      AND datname = current_database()`;
  return holders.length > 0;
}
