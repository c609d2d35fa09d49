import contentDisposition from "content-disposition";
import type { Readable } from "node:stream";
import type { OpenFile } from "~/features/files/open-file.server";
import { londonDay } from "~/lib/dates";
import { type CsvRow, csvStream } from "~/platform/formats/csv.server";
import { securityHeaders } from "./security-headers.server";

type Download = Omit<OpenFile, "size"> & { size?: number };

/** Reads no further ahead than the visitor, and stops when they go. `Readable.toWeb` reads thousands of chunks ahead. */
export function bodyOf(request: Request, stream: Readable): ReadableStream<Uint8Array> | null {
  const stop = (): void => void stream.destroy();
  // Nothing will read these bodies, so their files would stay open.
  if (request.method === "HEAD" || request.signal.aborted) {
    stop();
    return null;
  }
  const chunks: AsyncIterator<Uint8Array> = stream[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    cancel: stop,
  });
}

/** A private file, which the browser saves and neither shows nor caches. */
export function download(
  request: Request,
  { name, contentType, size, stream }: Download,
): Response {
  return new Response(bodyOf(request, stream), {
    headers: {
      ...securityHeaders(),
      "Content-Type": contentType,
      "Content-Disposition": contentDisposition(name, {
        fallback: name.replace(/[^\w .()-]/g, "_"),
      }),
      "Content-Security-Policy": "default-src 'none'; sandbox",
      "Cache-Control": "private, no-store",
      ...(size !== undefined && { "Content-Length": String(size) }),
    },
  });
}

/** A spreadsheet, named for what it holds and today's date. */
export function downloadCsv(
  request: Request,
  what: string,
  rows: AsyncIterable<CsvRow> | Iterable<CsvRow>,
): Response {
  return download(request, {
    name: `${what}-${londonDay(new Date())}.csv`,
    contentType: "text/csv; charset=utf-8",
    stream: csvStream(rows),
  });
}
