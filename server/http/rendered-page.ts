import { hash } from "node:crypto";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Request, Response } from "express";
import Negotiator from "negotiator";

/**
 * Pages repeat themselves so much that a low quality does well. V8 counts each compressor's window
 * as memory in use, and with the usual 4 MB it collects the whole heap every thirty pages.
 */
export const quickBrotli = {
  params: { [constants.BROTLI_PARAM_QUALITY]: 3, [constants.BROTLI_PARAM_LGWIN]: 17 },
};

const compressors = {
  br: (body: Buffer) => promisify(brotliCompress)(body, quickBrotli),
  gzip: (body: Buffer) => promisify(gzip)(body, { level: 3 }),
};

type Encoding = keyof typeof compressors;
const encodings = Object.keys(compressors) as Encoding[];

/** A whole answer in memory, which can be sent any number of times and is compressed once. */
export interface RenderedPage {
  status: number;
  headers: Headers;
  body: Buffer;
  compressed: Partial<Record<Encoding, Promise<Buffer>>>;
}

export async function readPage(answer: globalThis.Response): Promise<RenderedPage> {
  const body = Buffer.from(await answer.arrayBuffer());
  const headers = new Headers(answer.headers);
  headers.append("Vary", "Accept-Encoding");
  if (answer.status === 200) headers.set("ETag", `W/"${hash("sha1", body, "base64url")}"`);
  return { status: answer.status, headers, body, compressed: {} };
}

export async function sendPage(
  page: RenderedPage,
  request: Request,
  response: Response,
): Promise<void> {
  response.status(page.status).setHeaders(page.headers);
  if (request.fresh) return void response.status(304).end();

  const accepted = new Negotiator(request).encodings(encodings);
  const encoding = encodings.find((name) => accepted.includes(name));
  let { body } = page;
  if (encoding) {
    body = await (page.compressed[encoding] ??= compressors[encoding](body));
    response.setHeader("Content-Encoding", encoding);
  }
  response.setHeader("Content-Length", body.length).end(body);
}
