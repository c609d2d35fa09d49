import { db } from "~/platform/db.server";

let everything: string | undefined;

/** Every row of every table but those named, as "table (values)". */
export async function allRows({ except = [] }: { except?: string[] } = {}) {
  everything ??= (
    await db().$queryRaw`
      SELECT format('SELECT %L || t::text AS row FROM %I t', tablename || ' ', tablename) AS query
      FROM pg_tables WHERE schemaname = 'public'`
  )
    .map(({ query }) => query)
    .join(" UNION ALL ");
  const rows: string[] = (await db().$queryRawUnsafe(everything)).map(({ row }) => row);
  return rows.filter((row) => !except.includes(row.split(" ", 1)[0])).sort();
}
