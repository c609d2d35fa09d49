import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { PGlite } from "@electric-sql/pglite";
import { withConnection } from "./connect";
import { lockDirectory } from "./directory-lock";
import { openSocketFront } from "./socket-front";

export interface Database {
  url: string;
  close: () => Promise<void>;
}

const socketName = ".s.PGSQL.5432";
const longestSocketPath = 103;
const patienceMs = 60_000;

/**
 * Starts the embedded Postgres that is kept under `dataDir`. If another process is running it
 * already, this joins that one, and `close` leaves it running. Work that must outlast the other
 * process sets `mayJoin` to false.
 */
export async function openEmbeddedDatabase(
  dataDir: string,
  { mayJoin = true } = {},
): Promise<Database> {
  const home = resolve(dataDir, "database");
  // Whoever can reach the socket is the superuser.
  await mkdir(home, { recursive: true, mode: 0o700 });

  const giveUpAt = performance.now() + patienceMs;
  while (performance.now() < giveUpAt) {
    const url = await readFile(join(home, "url"), "utf8").catch(() => "");
    if (url && (await isListening(url))) {
      if (mayJoin) return { url, close: async () => {} };
      throw new Error(`The database in ${home} is in use. Stop what is using it, or set DATA_DIR.`);
    }
    // An address with nobody behind it means that the holder was killed. No address means that it
    // may be starting, when PGlite keeps it too busy to touch the lock.
    const unlock = await lockDirectory(home, url ? 3000 : 30_000);
    if (unlock) return start(home, unlock);
    await sleep(250);
  }
  throw new Error(`Another process holds the database in ${home}, and does not answer.`);
}

async function isListening(url: string): Promise<boolean> {
  try {
    return await withConnection(url, async () => true);
  } catch (error) {
    // A holder that is only slow to answer still has the database open.
    const { code = "" } = (error as Error).cause as NodeJS.ErrnoException;
    return !["ENOENT", "ECONNREFUSED"].includes(code);
  }
}

async function start(home: string, unlock: () => Promise<void>): Promise<Database> {
  const undo = [unlock];
  const close = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    await rm(join(home, "url"), { force: true });
    const postgres = await startPostgres(join(home, "data"));
    undo.push(() => postgres.close());
    const front = await listen(postgres, home);
    undo.push(front.close);
    await writeFile(join(home, "url"), front.url);
    undo.push(() => rm(join(home, "url"), { force: true }));
    return { url: front.url, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function startPostgres(directory: string): Promise<PGlite> {
  // Loaded only now, so that a site with a database server never pays for it.
  const { PGlite } = await import("@electric-sql/pglite");
  const { citext } = await import("@electric-sql/pglite/contrib/citext");
  const { pg_trgm } = await import("@electric-sql/pglite/contrib/pg_trgm");
  const { unaccent } = await import("@electric-sql/pglite/contrib/unaccent");
  const options = { extensions: { citext, pg_trgm, unaccent } };

  if (!existsSync(directory)) {
    // Made aside, so that an interrupted first start leaves no half of a database.
    const unfinished = `${directory}.new`;
    await rm(unfinished, { recursive: true, force: true });
    await (await PGlite.create(unfinished, options)).close();
    await rename(unfinished, directory);
  }
  const postgres = await PGlite.create(directory, options);
  // The front ignores the options that clients connect with.
  await postgres.exec("SET TimeZone = 'UTC'");
  return postgres;
}

async function listen(postgres: PGlite, home: string): Promise<Database> {
  if (process.platform === "win32") {
    const { server, close } = await openSocketFront(postgres, { host: "127.0.0.1", port: 0 });
    const { port } = server.address() as AddressInfo;
    return { url: `postgres://postgres@127.0.0.1:${port}/postgres`, close };
  }

  const fits = Buffer.byteLength(join(home, socketName)) <= longestSocketPath;
  const directory = fits ? home : await mkdtemp(join(tmpdir(), "makers-"));
  const path = join(directory, socketName);
  // A process that was killed leaves its socket behind.
  await rm(path, { force: true });
  const front = await openSocketFront(postgres, { path });
  return {
    url: `postgres://postgres@localhost:5432/postgres?host=${encodeURIComponent(directory)}`,
    async close() {
      await front.close();
      if (!fits) await rm(directory, { recursive: true, force: true });
    },
  };
}
