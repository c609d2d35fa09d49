import type { RequestListener, ServerResponse } from "node:http";
import type { ServerBuild } from "@remix-run/node";
import compression from "compression";
import express, { type ErrorRequestHandler, type RequestHandler } from "express";
import onHeaders from "on-headers";
import { securityHeaders } from "~/http/security-headers.server";
import { log } from "~/platform/log.server";
import { lookAgain, withOneMemory } from "~/platform/remember.server";
import { settings } from "~/platform/settings.server";
import { countViews } from "./count-views";
import { handlersBySection } from "./narrow-routes";
import { isShared, publicPages } from "./public-pages";
import { remixHandler } from "./remix-handler";
import { quickBrotli } from "./rendered-page";
import { logRequests } from "./request-log";
import { answerPlainly, pinOrigin, screenRequest } from "./screen";
import { parseTrustProxy } from "./trust-proxy";

export interface Build {
  mode: "production" | "development";
  remix: ServerBuild;
  /** Gives the current routes, when they can change while the server runs. */
  reload?: () => Promise<ServerBuild>;
  assets: RequestHandler;
}

/** Only what Remix cannot do. Permissions and security headers live in the app itself. */
export function createApp(build: Build): RequestListener {
  const logRequest = logRequests(build.remix.routes);
  const app = express()
    .disable("x-powered-by")
    .set("query parser", false)
    .set("trust proxy", parseTrustProxy(settings().trustProxy))
    .use(addSecurityHeaders)
    .use(build.assets)
    .use((request, response, next) => {
      logRequest(request, response);
      next();
    })
    .use(screenRequest)
    .use(pinOrigin)
    .use(countViews)
    .use(watchForChanges)
    .use(pages(build))
    .use(((error, _request, response, _next) =>
      answerFailure(error as Failure, response)) satisfies ErrorRequestHandler);
  if (build.reload) return app;

  // Express takes longer over a request than it takes to send a page that is kept.
  const answerShared = publicPages(build.remix);
  return (request, response) => {
    if (!isShared(request)) return void app(request, response);
    logRequest(request, response);
    answerShared(request, response).catch((error: Failure) => answerFailure(error, response));
  };
}

function pages({ mode, remix, reload }: Build): RequestHandler[] {
  if (reload) return [remixHandler(reload, mode)];

  const handlerFor = handlersBySection(remix, (build) => remixHandler(build, mode));
  return [
    compression({ brotli: quickBrotli }),
    (request, response, next) => handlerFor(request.path)(request, response, next),
  ];
}

const watchForChanges: RequestHandler = (request, response, next) => {
  if (request.method === "GET") return withOneMemory(next);
  // By the time that a form is answered its change is saved, and its sender has yet to look.
  onHeaders(response, lookAgain);
  next();
};

/** For the answers that the app does not render: files and redirects. */
const addSecurityHeaders: RequestHandler = (_request, response, next) => {
  // Set last, because Remix appends its own headers and would double them.
  onHeaders(response, () => response.set(securityHeaders()));
  next();
};

/** The static file server gives a bad range or a failed condition a status. */
type Failure = { status?: number };

function answerFailure(error: Failure, response: ServerResponse): void {
  const status = error.status ?? 500;
  if (status >= 500) log.error({ err: error }, "a request failed");
  if (response.headersSent) response.destroy();
  else answerPlainly(response, status, "Something went wrong. Please try again.");
}
