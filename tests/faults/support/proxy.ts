import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** Stands between the site and the test's own database, on loopback. */
export async function startProxy(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const links = new Set();
  const server = createServer({ allowHalfOpen: true }, (near) => {
    const link = { near, far: connect(target), isSilent: proxy.silencesNew };
    links.add(link);
    for (const [from, to] of [
      [near, link.far],
      [link.far, near],
    ]) {
      from.on("data", (bytes) => link.isSilent || to.write(bytes));
      for (const event of ["end", "error"]) from.on(event, () => link.isSilent || to.end());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const { near, far } of links) for (const socket of [near, far]) socket.destroy();
  });
  url.port = server.address().port;

  const proxy = {
    url: url.href,
    silencesNew: false,
    /** The connections that are open stay open, and carry nothing more in either direction. */
    silence: () => links.forEach((link) => (link.isSilent = true)),
  };
  return proxy;
}
