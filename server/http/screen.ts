import type { ServerResponse } from "node:http";
import type { NextFunction, Request, Response } from "express";
import { crossSiteMessage, isCrossSite } from "~/http/origin.server";
import { securityHeaders } from "~/http/security-headers.server";
import { settings } from "~/platform/settings.server";

const maxBodyBytes = 50 * 1024 * 1024;
const methods = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

/** Turns away requests that Remix would answer with a 500, or should not have to read. */
export function screenRequest(request: Request, response: Response, next: NextFunction): void {
  const { method, path: pathname, originalUrl } = request;
  const headers = { get: (name: string) => request.get(name) ?? null };

  if (!methods.includes(method)) {
    response.set("Allow", methods.join(", "));
    answerPlainly(response, 405, "This site does not take that kind of request.");
  } else if (!isReadable(originalUrl)) {
    answerPlainly(response, 400, "That web address is not valid. Please check it and try again.");
  } else if (Number(request.get("content-length")) > maxBodyBytes) {
    answerPlainly(response, 413, "That is over 50 MB. Please go back and choose a smaller file.");
  } else if (isCrossSite({ method, pathname, headers })) {
    answerPlainly(response, 403, crossSiteMessage);
  } else {
    next();
  }
}

export function pathIn(url: string): string {
  return url.split(/[?#]/, 1)[0] ?? "";
}

export function isReadable(url: string): boolean {
  try {
    // Postgres cannot hold a NUL in text.
    return url.startsWith("/") && !decodeURIComponent(url).includes("\0");
  } catch {
    return false;
  }
}

/** Makes every request say that it came to APP_ORIGIN, so that forged headers have no effect. */
export function pinOrigin(request: Request, _response: Response, next: NextFunction): void {
  const { host, origin, protocol } = new URL(settings().appOrigin);
  request.headers.host = host;
  delete request.headers["x-forwarded-host"];
  Object.defineProperty(request, "protocol", { value: protocol.slice(0, -1) });
  // The request has passed our origin check. Remix has its own, which knows of no exemptions.
  if (request.headers.origin !== undefined) request.headers.origin = origin;
  next();
}

export function answerPlainly(response: ServerResponse, status: number, message: string): void {
  const headers = {
    ...securityHeaders(),
    "Cache-Control": "no-store",
    "Content-Type": "text/plain; charset=utf-8",
    "Content-Length": Buffer.byteLength(message),
  };
  response.writeHead(status, headers).end(message);
}
