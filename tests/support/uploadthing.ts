import { createHash, createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

const apiKey = "sk_test_fictional";
const appId = "fictional";
const openToBrowsers = {
  "access-control-allow-origin": "*",
  "access-control-allow-methods": "*",
  "access-control-allow-headers": "*",
};

/**
 * UploadThing's ingest, file and API hosts on one loopback port. It checks signatures and the API
 * key in the form that the client library sends them. `env` points every host here.
 */
export async function startUploadThing({ region = "dub1" } = {}) {
  const mock = {
    /** By key: { bytes, name, acl }. */
    files: new Map(),
    failing: false,
    /** As on the free plan, or without "Allow Overriding ACL". */
    refusesPrivate: false,
    /** Once this many more requests have been answered, it acts on the rest but hangs. */
    answersLeft: Infinity,
    unanswered: 0,
    limitBytes: 2 ** 31,
    origin: "",
    env: {},
    stop() {
      server.closeAllConnections();
      return new Promise((stopped) => server.close(stopped));
    },
  };

  /** By key, for files that a browser sends: where to report their arrival, and with what. */
  const callbacks = new Map();
  const callbackResults = new Map();

  /** The site answers the callback only after it has posted its result back here. */
  async function reportArrival(file) {
    const { callbackUrl, callbackSlug, metadata } = callbacks.get(file.key);
    const body = JSON.stringify({ status: "uploaded", file, metadata, origin: mock.origin });
    const headers = { "uploadthing-hook": "callback", "x-uploadthing-signature": signature(body) };
    await fetch(`${callbackUrl}?slug=${callbackSlug}`, { method: "POST", headers, body });
    return callbackResults.get(file.key) ?? null;
  }

  async function upload(url, key, headers, body) {
    if (!isSigned(url) || url.searchParams.get("x-ut-identifier") !== appId) return refuse(403);
    if (mock.refusesPrivate && url.searchParams.get("x-ut-acl") === "private") {
      return refuse(400, "This app may not keep private files");
    }
    const form = await new Response(body, { headers }).formData();
    const bytes = Buffer.from(await form.get("file").arrayBuffer());
    if (bytes.length !== Number(url.searchParams.get("x-ut-file-size"))) return refuse(400);
    const name = decodeURIComponent(url.searchParams.get("x-ut-file-name"));
    mock.files.set(key, { bytes, name, acl: url.searchParams.get("x-ut-acl") ?? "public-read" });
    const ufsUrl = `${mock.origin}/a/${appId}/${key}`;
    const fileHash = createHash("md5").update(bytes).digest("hex");
    const stored = { url: ufsUrl, appUrl: ufsUrl, ufsUrl, fileHash };
    const type = decodeURIComponent(url.searchParams.get("x-ut-file-type"));
    const file = { ...stored, key, name, type, size: bytes.length, customId: null };
    return Response.json({
      ...stored,
      serverData: callbacks.has(key) ? await reportArrival(file) : null,
    });
  }

  function download(url, key) {
    const file = mock.files.get(key);
    if (!file) return refuse(404);
    return file.acl === "private" && !isSigned(url) ? refuse(403) : new Response(file.bytes);
  }

  const api = {
    "/v6/deleteFiles": ({ fileKeys }) => ({
      success: true,
      deletedCount: fileKeys.filter((key) => mock.files.delete(key)).length,
    }),
    "/v6/getUsageInfo"() {
      const totalBytes = [...mock.files.values()].reduce((sum, { bytes }) => sum + bytes.length, 0);
      const { limitBytes, files } = mock;
      return { totalBytes, appTotalBytes: totalBytes, filesUploaded: files.size, limitBytes };
    },
    "/route-metadata"({ fileKeys, ...callback }) {
      for (const key of fileKeys) callbacks.set(key, callback);
      return { ok: true };
    },
    "/callback-result"({ fileKey, callbackData }) {
      callbackResults.set(fileKey, callbackData);
      return { ok: true };
    },
  };

  async function answer(request) {
    const { method, headers } = request;
    const url = new URL(request.url, `http://${headers.host}`);
    const key = url.pathname.split("/").at(-1);
    const body = await buffer(request);
    // A browser asks whether it may send, and then how much has arrived already.
    if (method === "OPTIONS" || method === "HEAD") return new Response();
    if (mock.failing) return refuse(503);
    if (method === "PUT") return upload(url, key, headers, body);
    if (method === "GET" && url.pathname === `/a/${appId}/${key}`) return download(url, key);
    if (method !== "POST" || !(url.pathname in api)) return refuse(404);
    if (headers["x-uploadthing-api-key"] !== apiKey) return refuse(401);
    return Response.json(api[url.pathname](JSON.parse(body)));
  }

  const server = createServer(async (request, response) => {
    const reply = await answer(request).catch(() => refuse(400));
    if (mock.answersLeft-- <= 0) return void mock.unanswered++;
    response.writeHead(reply.status, { ...Object.fromEntries(reply.headers), ...openToBrowsers });
    response.end(Buffer.from(await reply.arrayBuffer()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  // The client uses plain HTTP only for a host with "local" in its name.
  const host = `localhost:${server.address().port}`;
  mock.origin = `http://${host}`;
  mock.env = {
    UPLOADTHING_TOKEN: btoa(JSON.stringify({ apiKey, appId, regions: [region], ingestHost: host })),
    UPLOADTHING_API_URL: mock.origin,
    // The tests' browser can reach no other host.
    UPLOADTHING_INGEST_URL: mock.origin.replace("localhost", "127.0.0.1"),
    UPLOADTHING_UFS_HOST: host,
    UPLOADTHING_UFS_APP_ID_LOCATION: "path",
  };
  return mock;
}

function signature(text) {
  return `hmac-sha256=${createHmac("sha256", apiKey).update(text).digest("hex")}`;
}

function isSigned(url) {
  const [signed] = url.href.split("&signature=");
  const isLive = Number(url.searchParams.get("expires")) > Date.now();
  return isLive && url.searchParams.get("signature") === signature(signed);
}

function refuse(status, error = "Refused") {
  return Response.json({ error }, { status });
}
