// A proxy or a failover can leave a connection open with nobody at the other end. A plain timeout
// cannot tell that from a long import or a wait for a lock, so a new connection asks the server.
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { singleton } from "~/lib/singleton";

const tooManyConnections = "53300";
/** For an answer that was on its way while the server was being asked. */
const graceMs = 300;

/** Behind a pooler a connection does not know its own process, so any that is busy may be it. */
const findBusy = `
  SELECT FROM pg_stat_activity
  WHERE (pid = $1 OR pg_backend_pid() <> $2) AND pid <> pg_backend_pid()
    AND datname = current_database() AND backend_type = 'client backend'
    AND state = 'active' AND wait_event_type IS DISTINCT FROM 'Client'`;

/** The server does not know that we have gone, and would keep the transaction's locks. */
const endAbandoned = `
  SELECT pg_terminate_backend(pid) FROM pg_stat_activity
  WHERE pid = $1 AND pg_backend_pid() = $2 AND pid <> pg_backend_pid()
    AND datname = current_database() AND usename = current_user AND xact_start IS NOT NULL`;

/** What `pg` keeps on a client, and leaves out of its types. */
interface Internals {
  processID: number;
  readyForQuery: boolean;
}

const internalsOf = (client: pg.Client): Internals => client as unknown as Internals;

/** Fails its query, and closes, once it has gone silent. Slow work is never cut off. */
export class WatchedConnection extends pg.Client {
  /** How long an answer may take before the server is asked about it. */
  protected patienceMs = 30_000;

  constructor(private readonly config: pg.ClientConfig = {}) {
    super({ ...config, keepAlive: true, keepAliveInitialDelayMillis: 10_000 });
    // Nothing stands between the two ends of a Unix socket.
    if (this.host.startsWith("/")) return;
    this.once("connect", () => {
      this.socket.setTimeout(this.patienceMs).on("timeout", () => void this.check());
    });
  }

  private get socket(): Socket {
    return this.connection.stream as Socket;
  }

  protected get isWaiting(): boolean {
    return !internalsOf(this).readyForQuery;
  }

  protected hangUp(): void {
    this.socket.destroy(new Error("The connection to the database went silent."));
  }

  protected giveUp(): void {
    this.hangUp();
  }

  private async check(): Promise<void> {
    const { socket } = this;
    if (socket.writableEnded) return this.hangUp();
    if (!this.isWaiting) return;
    const heard = socket.bytesRead;
    const isBusy = await this.askServer(findBusy).then(
      ({ rows }) => rows.length > 0,
      (error: pg.DatabaseError) => error.code === tooManyConnections,
    );
    await sleep(graceMs);
    if (socket.destroyed || socket.bytesRead > heard) return;
    if (isBusy) return void socket.setTimeout(this.patienceMs);
    this.giveUp();
    await this.askServer(endAbandoned).catch(() => {});
  }

  private async askServer(sql: string): Promise<pg.QueryResult> {
    const other = new pg.Client({
      connectionString: this.config.connectionString,
      connectionTimeoutMillis: 5000,
      query_timeout: 30_000,
    });
    other.on("error", () => {});
    await other.connect();
    const processes = [this, other].map((client) => internalsOf(client).processID);
    return other.query(sql, processes).finally(() => void other.end());
  }
}

const pooled = singleton("pooled-connections", () => new Set<PooledConnection>());

/** For a pool that people are waiting on. */
export class PooledConnection extends WatchedConnection {
  protected override patienceMs = 2000;

  constructor(config?: pg.ClientConfig) {
    super(config);
    this.once("connect", () => pooled.add(this)).once("end", () => pooled.delete(this));
  }

  /** The spare ones are likely to be silent too, and each would cost somebody else the same wait. */
  protected override giveUp(): void {
    this.hangUp();
    for (const other of pooled) {
      if (!other.isWaiting && other.getTransactionStatus() === "I") other.hangUp();
    }
  }
}
