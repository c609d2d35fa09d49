import { once } from "node:events";
import { createServer, type ListenOptions, type Server, type Socket } from "node:net";
import type { PGlite } from "@electric-sql/pglite";
import pLimit, { type LimitFunction } from "p-limit";
import * as protocol from "./protocol";

/**
 * Lets ordinary Postgres clients share PGlite, which has a single session. A client keeps that
 * session until it is idle again: clients that interleave get each other's answers.
 */
export async function openSocketFront(
  database: PGlite,
  address: ListenOptions,
): Promise<{ server: Server; close: () => Promise<void> }> {
  const session = pLimit(1);
  const clients = new Map<Socket, Promise<void>>();
  const server = createServer({ noDelay: true }, (socket) => {
    const served = serve(socket, database, session)
      // A client that is cut off sees its own connection fail, and reports that.
      .catch(() => void socket.destroy())
      .finally(() => clients.delete(socket));
    clients.set(socket, served);
  });
  await once(server.listen(address), "listening");

  return {
    server,
    async close() {
      server.close();
      for (const socket of clients.keys()) socket.destroy();
      await Promise.all(clients.values());
    },
  };
}

type Release = () => void;

/** First come, first served. */
function take(session: LimitFunction): Promise<Release> {
  return new Promise((granted) => session(() => new Promise<void>(granted)));
}

async function serve(socket: Socket, database: PGlite, session: LimitFunction): Promise<void> {
  let welcomed = false;
  let batch: Buffer[] = [];
  let release: Release | undefined;
  try {
    for await (const message of protocol.messagesFrom(socket)) {
      if (!welcomed) {
        welcomed = !protocol.asksForEncryption(message);
        socket.write(welcomed ? protocol.welcome : protocol.noEncryption);
        continue;
      }
      // Terminate would end the session for everybody.
      if (protocol.typeOf(message) === "X") break;
      batch.push(message);
      if (!protocol.awaitsAnswer(message)) continue;

      release ??= await take(session);
      const answer = await run(database, batch);
      batch = [];
      socket.write(answer);
      if (protocol.endsIdle(answer)) {
        release();
        release = undefined;
      }
    }
  } finally {
    // The client left in the middle of a transaction.
    if (release) await run(database, [protocol.sync, protocol.rollback]).finally(release);
  }
}

async function run(database: PGlite, batch: Buffer[]): Promise<Buffer> {
  for (const message of batch) {
    // Each connection in a pool prepares a named statement for itself, unaware of the others.
    const close = protocol.closeStatementOf(message);
    if (close) await database.execProtocolRaw(close);
  }
  // A copy, because PGlite writes the next answer over this one.
  return Buffer.from(await database.execProtocolRaw(Buffer.concat(batch)));
}
