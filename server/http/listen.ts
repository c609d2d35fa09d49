import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";

export interface Listener {
  server: Server;
  port: number;
  /** Starts answering, beginning with the requests that have been waiting. */
  answerWith: (app: RequestListener) => void;
  /** Takes no more requests, and gives those in flight this long to finish. */
  drain: (withinMs: number) => Promise<void>;
}

/** Takes the port before the slow parts of starting, so that a port in use is reported at once. */
export async function listen(port: number, host: string | undefined): Promise<Listener> {
  let answerWith!: Listener["answerWith"];
  const ready = new Promise<RequestListener>((resolve) => (answerWith = resolve));
  const server = createServer(
    {
      // Longer than proxies keep an idle connection, or they would reuse one just as it closes.
      keepAliveTimeout: 65_000,
    },
    (request, response) => void ready.then((app) => app(request, response)),
  );

  await once(server.listen(port, host), "listening").catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== "EADDRINUSE") throw cause;
    throw new Error(`Port ${port} is in use. Set PORT to choose another.`, { cause });
  });

  async function drain(withinMs: number): Promise<void> {
    const sweep = setInterval(() => server.closeIdleConnections(), 50);
    const cutOff = setTimeout(() => server.closeAllConnections(), withinMs);
    await once(server.close(), "close");
    clearInterval(sweep);
    clearTimeout(cutOff);
  }

  return { server, port: (server.address() as AddressInfo).port, answerWith, drain };
}
