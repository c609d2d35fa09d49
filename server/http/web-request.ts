import type { IncomingMessage, ServerResponse } from "node:http";
import { createReadableStreamFromReadable } from "@remix-run/node";
import type { HasHeaders } from "~/http/cookies.server";
import { absoluteUrl, settings } from "~/platform/settings.server";

/** Node's headers, read as the web's are, without the cost of copying them. */
export function headersOf({ headers }: IncomingMessage): HasHeaders["headers"] {
  return { get: (name) => headers[name.toLowerCase()]?.toString() ?? null };
}

/** The request as Remix takes it. It always came to APP_ORIGIN, so forged headers have no effect. */
export function webRequest(request: IncomingMessage, response: ServerResponse): Request {
  const { method, url = "" } = request;
  const { host, origin } = new URL(settings().appOrigin);
  const headers = new Headers(request.headers as Record<string, string>);
  headers.set("host", host);
  headers.delete("x-forwarded-host");
  // The request has passed our origin check. Remix has its own, which knows of no exemptions.
  if (headers.has("origin")) headers.set("origin", origin);

  const visitorLeft = new AbortController();
  response.once("close", () => response.writableFinished || visitorLeft.abort());
  const hasBody = method !== "GET" && method !== "HEAD";
  return new Request(absoluteUrl(url), {
    method,
    headers,
    signal: visitorLeft.signal,
    ...(hasBody && { body: createReadableStreamFromReadable(request), duplex: "half" }),
  });
}
