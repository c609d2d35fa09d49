import { AsyncResource } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { UTApi, UTFile } from "uploadthing/server";
import type { FileStore } from "./file-store";

const timeoutMs = 60_000;

function connect(token: string, beforeSending?: (url: URL) => Promise<unknown>): UTApi {
  return new UTApi({
    token,
    // Its own log lines hold signed URLs.
    logLevel: "None",
    async fetch(url, init) {
      await beforeSending?.(new URL(String(url)));
      return fetch(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
    },
  });
}

export function uploadThingStore(token: string): FileStore {
  const api = connect(token);

  return {
    async put(bytes, noteKey) {
      // The library chooses the key, and shows it in advance only as the path that it sends to. It
      // calls back from its own scheduler, so `bind` keeps this in the caller's async context.
      const noteKeyIn = AsyncResource.bind(async ({ pathname }: URL) =>
        noteKey?.(pathname.slice(pathname.lastIndexOf("/") + 1)),
      );
      // A CV's name is often a child's name, so UploadThing is not told it.
      const file = new UTFile([new Uint8Array(bytes)], randomUUID());
      const { data, error } = await connect(token, noteKeyIn).uploadFiles(file, {
        acl: "private",
        contentDisposition: "attachment",
      });
      if (error) throw new Error("UploadThing did not store a file", { cause: error });
      return data.key;
    },

    async open(key) {
      const { ufsUrl } = await api.generateSignedURL(key);
      // Only the wait for an answer is timed. The body goes at the pace of whoever is downloading.
      const waiting = new AbortController();
      const timer = setTimeout(() => waiting.abort(), timeoutMs);
      const response = await fetch(ufsUrl, { signal: waiting.signal }).finally(() =>
        clearTimeout(timer),
      );
      if (!response.ok || !response.body) {
        await response.body?.cancel();
        throw new Error(`UploadThing answered ${response.status} when asked for a file`);
      }
      return Readable.fromWeb(response.body as ReadableStream);
    },

    async remove(keys) {
      if (keys.length === 0) return;
      const { success } = await api.deleteFiles(keys);
      if (!success) throw new Error("UploadThing did not delete the files");
    },

    async check() {
      const { totalBytes, limitBytes } = await api.getUsageInfo();
      if (limitBytes > 0 && totalBytes >= limitBytes) throw new Error("UploadThing is full");
    },
  };
}
