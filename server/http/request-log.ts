import type { RequestListener } from "node:http";
import type { ServerBuild } from "@remix-run/node";
import { pathIn } from "./refuse-request";
import { log } from "~/platform/log.server";

/** Logs no query string, and of a path only the words that routes have: the rest may be a token. */
export function logRequests(routes: ServerBuild["routes"]): RequestListener {
  const routeWords = new Set(Object.values(routes).flatMap(({ path = "" }) => path.split("/")));
  const withoutValues = (path: string): string =>
    path.replace(/[^/]+/g, (word) => (routeWords.has(word) ? word : "*"));

  return (request, response) => {
    const started = performance.now();
    const entry = { method: request.method, path: withoutValues(pathIn(request.url ?? "")) };
    response.once("close", () => {
      const ms = Math.round(performance.now() - started);
      if (response.writableEnded)
        log.info({ ...entry, status: response.statusCode, ms }, "request");
      else log.info({ ...entry, ms }, "request abandoned");
    });
  };
}
