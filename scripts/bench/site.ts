import { execFile } from "node:child_process";
import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";
import { SMTPServer } from "smtp-server";
import { hashToken, randomToken } from "~/platform/tokens.server";
import { packagePath } from "../../server/package-root";
import { type Running, startServer } from "./processes";

/** A seeded database, on which the production server can be started. */
export interface Site {
  folder: string;
  start(settings?: Record<string, string>): Promise<Running>;
  /** Runs the makers command on it. */
  makers(args: string[], settings?: Record<string, string>): Promise<unknown>;
  /** The first column of a query's rows. */
  column(sql: string): Promise<string[]>;
  /** Has a running server do one of its tasks, and gives the seconds that it took. */
  runTask(name: string, data: object): Promise<number>;
  /** A Cookie header for a new session. */
  signIn(email: string): Promise<string>;
  remove(): Promise<void>;
}

/** As an installed package runs it, without a clone's look at whether the build is stale. */
const makers = packagePath("build/cli/cli.js");

/** Gives the address of a mail server, on loopback, that takes everything. */
async function discardMail(): Promise<string> {
  const { server } = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    onData: (message, _session, done) => void message.on("end", done).resume(),
  }).on("error", () => {});
  await once(server.unref().listen(0, "127.0.0.1"), "listening");
  return `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function createSite(serverUrl: string, scale: number): Promise<Site> {
  const name = `bench_${randomBytes(4).toString("hex")}`;
  const server = new pg.Pool({ connectionString: serverUrl });
  await server.query(`CREATE DATABASE ${name}`);
  const databaseUrl = Object.assign(new URL(serverUrl), { pathname: name }).href;
  const database = new pg.Pool({ connectionString: databaseUrl });
  const folder = await mkdtemp(join(tmpdir(), "makers-bench-"));
  const mail = await discardMail();
  const settings = {
    DATABASE_URL: databaseUrl,
    DATA_DIR: join(folder, "data"),
    SESSION_SECRET: randomToken(),
    SMTP_URL: mail,
    MAIL_FROM: "makers@example.com",
    OPERATOR_NAME: "Benchmark",
    CONTACT_EMAIL: "hello@example.com",
    PAGE_CACHE_SECONDS: "0",
    NODE_ENV: "production" as const,
  };

  const run: Site["makers"] = (args, own) =>
    promisify(execFile)(process.execPath, [makers, ...args], {
      env: { ...process.env, ...settings, ...own },
    });
  await run(["seed", "--scale", String(scale)]);
  // As autovacuum soon would, in the middle of a measurement.
  await database.query("VACUUM ANALYZE");

  return {
    folder,
    makers: run,
    start: (own) => startServer([makers, "start"], { ...settings, ...own }, join(folder, "log")),
    column: async (text) =>
      (await database.query<[string]>({ text, rowMode: "array" })).rows.flat(),
    async runTask(task, data) {
      const id = randomUUID();
      await database.query(
        "INSERT INTO pgboss.job (id, name, data, retry_limit) VALUES ($1, $2, $3, 0)",
        [id, task, data],
      );
      for (;;) {
        await sleep(200);
        const {
          rows: [ended],
        } = await database.query<{ state: string; seconds: number }>(
          `SELECT state, date_part('epoch', completed_on - started_on) AS seconds FROM pgboss.job
           WHERE name = $1 AND id = $2 AND completed_on IS NOT NULL`,
          [task, id],
        );
        if (ended?.state === "completed") return ended.seconds;
        if (ended) throw new Error(`${task} failed`);
      }
    },
    async signIn(email) {
      const token = randomToken();
      await database.query(
        `INSERT INTO sessions (id, token_hash, account_id, device, shared_computer, expires_at)
         SELECT $1, $1, id, 'Benchmark', false, now() + interval '1 day' FROM accounts WHERE email = $2`,
        [hashToken(token), email],
      );
      return `session=${token}`;
    },
    async remove() {
      await database.end();
      await server.query(`DROP DATABASE ${name} WITH (FORCE)`);
      await server.end();
      await rm(folder, { recursive: true });
    },
  };
}
