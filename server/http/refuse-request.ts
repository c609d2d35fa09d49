import type { IncomingMessage } from "node:http";
import { crossSiteMessage, isCrossSite } from "~/http/origin.server";
import { plainAnswer, type Answer } from "./answer";
import { headersOf } from "./web-request";

const maxBodyBytes = 50 * 1024 * 1024;
const methods = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

/** Turns away requests that Remix would answer with a 500, or should not have to read. */
export function refusalOf(request: IncomingMessage): Answer | null {
  const { method = "", url = "" } = request;
  if (!methods.includes(method)) {
    const answer = plainAnswer(405, "This site does not take that kind of request.");
    return { ...answer, headers: { ...answer.headers, allow: methods.join(", ") } };
  }
  if (!isReadable(url))
    return plainAnswer(400, "That web address is not valid. Please check it and try again.");
  if (Number(request.headers["content-length"]) > maxBodyBytes)
    return plainAnswer(413, "That is over 50 MB. Please go back and choose a smaller file.");
  if (isCrossSite({ method, pathname: pathIn(url), headers: headersOf(request) }))
    return plainAnswer(403, crossSiteMessage);
  return null;
}

export function pathIn(url: string): string {
  return url.split(/[?#]/, 1)[0] ?? "";
}

function isReadable(url: string): boolean {
  try {
    // Postgres cannot hold a NUL in text.
    return url.startsWith("/") && !decodeURIComponent(url).includes("\0");
  } catch {
    return false;
  }
}
