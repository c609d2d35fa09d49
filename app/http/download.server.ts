import { Readable } from "node:stream";
import { securityHeaders } from "./security-headers.server";

interface Download {
  name: string;
  contentType: string;
  size?: number;
  stream: Readable;
}

/** Names the file in ASCII for old programs, and in full for the rest (RFC 6266). */
function attachment(name: string): string {
  const ascii = name.replace(/[^\w .()-]/g, "_");
  const encoded = encodeURIComponent(Buffer.from(name).toString()).replace(
    /['()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  );
  return `attachment; filename="${ascii}"; filename*=UTF-8''${encoded}`;
}

/** A private file, which the browser saves and neither shows nor caches. */
export function download({ name, contentType, size, stream }: Download): Response {
  return new Response(Readable.toWeb(stream) as ReadableStream<Uint8Array>, {
    headers: {
      ...securityHeaders(),
      "Content-Type": contentType,
      "Content-Disposition": attachment(name),
      "Content-Security-Policy": "default-src 'none'; sandbox",
      "Cache-Control": "private, no-store",
      ...(size !== undefined && { "Content-Length": String(size) }),
    },
  });
}
