import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

/** Takes an outside service's place, on loopback, and gives its address. */
export async function standIn(answer: RequestListener): Promise<string> {
  const server = createServer(answer).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
