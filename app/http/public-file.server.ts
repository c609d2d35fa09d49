import { securityHeaders } from "./security-headers.server";

/** An answer that is not a page, and is the same for everybody. */
export function publicFile(body: string, type: string, caching = "public, max-age=3600"): Response {
  return new Response(body, {
    headers: { ...securityHeaders(), "Content-Type": type, "Cache-Control": caching },
  });
}
