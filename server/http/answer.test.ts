import { once } from "node:events";
import { createServer, get } from "node:http";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { download } from "~/http/download.server";
import { prepareAnswer } from "./answer";
import { createApp } from "./app";
import { sizeOf } from "./page-cache";

const megabyte = Buffer.alloc(1_000_000);

test("a download is read no faster than it is taken, and no longer than it is wanted", async () => {
  let megabytesRead = 0;
  const stream = new Readable({
    read: () => stream.push(++megabytesRead < 500 ? megabyte : null),
  });
  const loader = ({ request }) =>
    download(request, { name: "data.zip", contentType: "application/zip", stream });
  const routes = { root: { id: "root", path: "data.zip", module: { loader } } };
  const remix = { routes, assets: { routes: {} }, entry: { module: {} }, future: {} };
  const server = createServer(
    createApp({ remix, assets: (_request, _response, next) => next() }),
  ).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");

  const [answer] = await once(
    get(`http://127.0.0.1:${server.address().port}/data.zip`),
    "response",
  );
  await sleep(300);
  answer.destroy();

  await expect.poll(() => stream.destroyed).toBe(true);
  expect(answer.statusCode).toBe(200);
  // The system's own buffers take a few.
  expect(megabytesRead).toBeLessThan(30);
});

test.for([
  ["sets a cookie", { headers: { "Set-Cookie": "session=mine" } }],
  ["must not be stored", { headers: { "Cache-Control": "private, no-store" } }],
  ["is an error", { status: 500 }],
])("an answer that %s is never cached", async ([, init]) => {
  expect(sizeOf(await prepareAnswer(new Response("Mine", init), "br"))).toBeNull();
});
