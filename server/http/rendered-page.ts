import { hash } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import Negotiator from "negotiator";
import { securityHeaders } from "~/http/security-headers.server";
import { viewedHeader } from "~/http/viewed";
import { isUnchanged } from "~/http/unchanged.server";
import { countViewBy } from "./count-views";

/**
 * Pages repeat themselves so much that a low quality does well. V8 counts each compressor's window
 * as memory in use, and with the usual 4 MB it collects the whole heap every thirty pages.
 */
export const quickBrotli = {
  params: { [constants.BROTLI_PARAM_QUALITY]: 3, [constants.BROTLI_PARAM_LGWIN]: 17 },
};

const encoders = {
  br: (body: Buffer) => brotliCompressSync(body, quickBrotli),
  gzip: (body: Buffer) => gzipSync(body, { level: 3 }),
  identity: (body: Buffer) => body,
};

export type Encoding = keyof typeof encoders;
const encodings = Object.keys(encoders) as Encoding[];

export function encodingFor(request: IncomingMessage): Encoding {
  const accepted = new Negotiator(request).encodings(encodings);
  return encodings.find((name) => accepted.includes(name)) ?? "identity";
}

/** A whole answer, ready to be sent any number of times. */
export interface RenderedPage {
  status: number;
  headers: Record<string, string | string[]>;
  body: Buffer;
  etag: string | null;
  /** What it counts as a view of. */
  viewed: string | undefined;
}

export async function readPage(answer: Response, encoding: Encoding): Promise<RenderedPage> {
  const { status } = answer;
  const plain = Buffer.from(await answer.arrayBuffer());
  // A copy, because the compressor's answer holds on to a much larger block.
  const body = Buffer.from(encoders[encoding](plain));
  const etag = status === 200 ? `W/"${hash("sha1", plain, "base64url")}"` : null;
  for (const [name, value] of Object.entries(securityHeaders())) answer.headers.set(name, value);
  answer.headers.append("Vary", "Accept-Encoding");
  const { [viewedHeader]: viewed, ...own } = Object.fromEntries(answer.headers);
  const headers = {
    ...own,
    ...(own["set-cookie"] && { "set-cookie": answer.headers.getSetCookie() }),
    ...(etag && { etag }),
    ...(encoding !== "identity" && { "content-encoding": encoding }),
    "content-length": String(body.length),
  };
  return { status, headers, body, etag, viewed };
}

/** Null for a page that is for one visitor alone. */
export function bytesToKeep({ status, headers, body }: RenderedPage): number | null {
  const isPersonal = "set-cookie" in headers || headers["cache-control"]?.includes("no-store");
  return status === 200 && !isPersonal ? body.length + 3000 : null;
}

export function sendPage(
  { status, headers, body, etag, viewed }: RenderedPage,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  if (viewed) countViewBy(request, viewed);
  if (isUnchanged(request.headers["if-none-match"], etag)) response.writeHead(304, headers).end();
  else response.writeHead(status, headers).end(body);
}
