import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { UTApi, UTFile } from "uploadthing/server";
import type { FileStore } from "./file-store";

const timeoutMs = 60_000;

export function uploadThingStore(token: string): FileStore {
  const api = new UTApi({
    token,
    // Its own log lines hold signed URLs.
    logLevel: "None",
    fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(timeoutMs) }),
  });

  return {
    async put(bytes) {
      // A CV's name is often a child's name, so UploadThing is not told it.
      const file = new UTFile([new Uint8Array(bytes)], randomUUID());
      const { data, error } = await api.uploadFiles(file, {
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
  };
}
