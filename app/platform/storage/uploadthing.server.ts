import { AsyncResource } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { UTApi, UTFile } from "uploadthing/server";
import { z } from "zod";
import type { FileStore } from "./file-store";

const timeoutMs = 60_000;

const refusal = z.object({ error: z.string(), message: z.string() }).partial().catch({});

/** What the service said was wrong, which its library drops. */
async function reasonFor(response: Response): Promise<string> {
  const { error, message } = refusal.parse(await response.json().catch(() => null));
  return [`it answered ${response.status}`, error, message].filter(Boolean).join(": ");
}

/** Makes one call. If that fails, the error says what was not done, and why. */
async function ask<T>(
  token: string,
  aim: string,
  call: (api: UTApi) => Promise<T>,
  beforeSending?: (url: URL) => Promise<unknown>,
): Promise<T> {
  let reason: string | undefined;
  const api = new UTApi({
    token,
    // Its own log lines hold signed URLs.
    logLevel: "None",
    async fetch(url, init) {
      await beforeSending?.(new URL(String(url)));
      const signal = AbortSignal.timeout(timeoutMs);
      const response = await fetch(url, { ...init, signal }).catch((error: Error) => {
        reason = `it could not be reached (${error.message})`;
        throw error;
      });
      if (!response.ok) reason = await reasonFor(response.clone());
      return response;
    },
  });
  return call(api).catch((cause: Error) => {
    throw new Error(`UploadThing did not ${aim}: ${reason ?? cause.message}`, { cause });
  });
}

export function uploadThingStore(token: string): FileStore {
  const signer = new UTApi({ token, logLevel: "None" });

  return {
    put(bytes, noteKey) {
      // The library chooses the key, and shows it in advance only as the path that it sends to. It
      // calls back from its own scheduler, so `bind` keeps this in the caller's async context.
      const noteKeyIn = AsyncResource.bind(async ({ pathname }: URL) =>
        noteKey?.(pathname.slice(pathname.lastIndexOf("/") + 1)),
      );
      // A CV's name is often a child's name, so UploadThing is not told it.
      const file = new UTFile([new Uint8Array(bytes)], randomUUID());
      const upload = async (api: UTApi): Promise<string> => {
        const options = { acl: "private", contentDisposition: "attachment" } as const;
        const { data, error } = await api.uploadFiles(file, options);
        if (error) throw error;
        return data.key;
      };
      return ask(token, "store a file", upload, noteKeyIn);
    },

    async open(key) {
      const { ufsUrl } = await signer.generateSignedURL(key);
      // Only the wait for an answer is timed. The body goes at the pace of whoever is downloading.
      const waiting = new AbortController();
      const timer = setTimeout(() => waiting.abort(), timeoutMs);
      const response = await fetch(ufsUrl, { signal: waiting.signal }).finally(() =>
        clearTimeout(timer),
      );
      if (!response.ok || !response.body) {
        throw new Error(`UploadThing did not give a file: ${await reasonFor(response)}`);
      }
      return Readable.fromWeb(response.body as ReadableStream);
    },

    async remove(keys) {
      if (keys.length === 0) return;
      const { success } = await ask(token, "delete the files", (api) => api.deleteFiles(keys));
      if (!success) throw new Error("UploadThing did not delete the files");
    },

    async check() {
      const { totalBytes, limitBytes } = await ask(token, "give its usage", (api) =>
        api.getUsageInfo(),
      );
      if (limitBytes > 0 && totalBytes >= limitBytes) throw new Error("UploadThing is full");
    },
  };
}
