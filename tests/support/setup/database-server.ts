import { withConnection } from "../../../server/database/connect";

/** Set when the tests are to use a PostgreSQL server in place of the embedded database. */
export const serverUrl = process.env.TEST_DATABASE_URL;

export async function createServerDatabase(name: string, template = "template0") {
  await withConnection(serverUrl!, (client) =>
    client.query(`CREATE DATABASE ${name} TEMPLATE ${template}`),
  );
  const url = new URL(serverUrl!);
  url.pathname = name;
  return url.href;
}

export function dropServerDatabases(prefix: string) {
  return withConnection(serverUrl!, async (client) => {
    const { rows } = await client.query(
      "SELECT datname FROM pg_database WHERE starts_with(datname, $1)",
      [prefix],
    );
    for (const { datname } of rows) await client.query(`DROP DATABASE ${datname} WITH (FORCE)`);
  });
}
