import contentDisposition from "content-disposition";
import { Readable } from "node:stream";
import { londonDay } from "~/lib/dates";
import { type CsvRow, csvStream } from "~/platform/formats/csv.server";
import { securityHeaders } from "./security-headers.server";

interface Download {
  name: string;
  contentType: string;
  size?: number;
  stream: Readable;
}

/** Nothing reads the body of an answer to HEAD, so its stream would stay open. */
function bodyOf(request: Request, stream: Readable): ReadableStream<Uint8Array> | null {
  if (request.method !== "HEAD") return Readable.toWeb(stream) as ReadableStream<Uint8Array>;
  stream.destroy();
  return null;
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
