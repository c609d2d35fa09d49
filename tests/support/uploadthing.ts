import { createHash, createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

const apiKey = "sk_test_fictional";
const appId = "fictional";

/**
 * UploadThing's ingest, file and API hosts on one loopback port. It checks signatures and the API
 * key in the form that the client library sends them. `env` points every host here.
 */
export async function startUploadThing() {
  const mock = {
    /** By key: { bytes, name, acl }. */
    files: new Map(),
    failing: false,
    origin: "",
    env: {},
    stop() {
      server.closeAllConnections();
      return new Promise((stopped) => server.close(stopped));
    },
  };

  async function upload(url, key, headers, body) {
    if (!isSigned(url) || url.searchParams.get("x-ut-identifier") !== appId) return refuse(403);
    const form = await new Response(body, { headers }).formData();
    const bytes = Buffer.from(await form.get("file").arrayBuffer());
    if (bytes.length !== Number(url.searchParams.get("x-ut-file-size"))) return refuse(400);
    const name = decodeURIComponent(url.searchParams.get("x-ut-file-name"));
    mock.files.set(key, { bytes, name, acl: url.searchParams.get("x-ut-acl") ?? "public-read" });
    const ufsUrl = `${mock.origin}/a/${appId}/${key}`;
    const fileHash = createHash("md5").update(bytes).digest("hex");
    return Response.json({ url: ufsUrl, appUrl: ufsUrl, ufsUrl, fileHash, serverData: null });
  }

  function download(url, key) {
    const file = mock.files.get(key);
    if (!file) return refuse(404);
    return file.acl === "private" && !isSigned(url) ? refuse(403) : new Response(file.bytes);
  }

  function deleteFiles(headers, body) {
    if (headers["x-uploadthing-api-key"] !== apiKey) return refuse(401);
    const deleted = JSON.parse(body).fileKeys.filter((key) => mock.files.delete(key));
    return Response.json({ success: true, deletedCount: deleted.length });
  }

  async function answer(request) {
    const { method, headers } = request;
    const url = new URL(request.url, `http://${headers.host}`);
    const key = url.pathname.split("/").at(-1);
    const body = await buffer(request);
    if (mock.failing) return refuse(503);
    if (method === "PUT") return upload(url, key, headers, body);
    if (method === "GET" && url.pathname === `/a/${appId}/${key}`) return download(url, key);
    if (method === "POST" && url.pathname === "/v6/deleteFiles") return deleteFiles(headers, body);
    return refuse(404);
  }

  const server = createServer(async (request, response) => {
    const reply = await answer(request).catch(() => refuse(400));
    response.writeHead(reply.status, Object.fromEntries(reply.headers));
    response.end(Buffer.from(await reply.arrayBuffer()));
  });
  await once(server.listen(0, "localhost"), "listening");

  // The client uses plain HTTP only for a host with "local" in its name.
  const host = `localhost:${server.address().port}`;
  mock.origin = `http://${host}`;
  mock.env = {
    UPLOADTHING_TOKEN: btoa(JSON.stringify({ apiKey, appId, regions: ["test"], ingestHost: host })),
    UPLOADTHING_API_URL: mock.origin,
    UPLOADTHING_INGEST_URL: mock.origin,
    UPLOADTHING_UFS_HOST: host,
    UPLOADTHING_UFS_APP_ID_LOCATION: "path",
  };
  return mock;
}

function isSigned(url) {
  const [signed] = url.href.split("&signature=");
  const expected = `hmac-sha256=${createHmac("sha256", apiKey).update(signed).digest("hex")}`;
  const isLive = Number(url.searchParams.get("expires")) > Date.now();
  return isLive && url.searchParams.get("signature") === expected;
}

function refuse(status) {
  return Response.json({ error: "Refused" }, { status });
}
