import { createRequestHandler } from "@remix-run/express";
import type { AppLoadContext, ServerBuild } from "@remix-run/node";
import compression from "compression";
import express, {
  type ErrorRequestHandler,
  type Express,
  type Request,
  type RequestHandler,
} from "express";
import onHeaders from "on-headers";
import { securityHeaders } from "~/http/security-headers.server";
import { log } from "~/platform/log.server";
import { withOneMemory } from "~/platform/remember.server";
import { settings } from "~/platform/settings.server";
import { countViews } from "./count-views";
import { handlersBySection } from "./narrow-routes";
import { publicPages } from "./public-pages";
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
export function createApp(build: Build): Express {
  return express()
    .disable("x-powered-by")
    .set("query parser", false)
    .set("trust proxy", parseTrustProxy(settings().trustProxy))
    .use(addSecurityHeaders)
    .use(build.assets)
    .use(logRequests(build.remix.routes))
    .use(screenRequest)
    .use(pinOrigin)
    .use(countViews)
    .use((request, _response, next) => (request.method === "GET" ? withOneMemory(next) : next()))
    .use(pages(build))
    .use(answerFailure);
}

function pages({ mode, remix, reload }: Build): RequestHandler[] {
  const getLoadContext = (request: Request): AppLoadContext => ({ clientIp: request.ip });
  if (reload) return [createRequestHandler({ build: reload, mode, getLoadContext })];

  const handlerFor = handlersBySection(remix, (build) =>
    createRequestHandler({ build, mode, getLoadContext }),
  );
  return [
    publicPages(remix),
    compression({ brotli: quickBrotli }),
    (request, response, next) => handlerFor(request.path)(request, response, next),
  ];
}

/** For the answers that the app does not render: files, redirects and refusals. */
const addSecurityHeaders: RequestHandler = (_request, response, next) => {
  // Set last, because Remix appends its own headers and would double them.
  onHeaders(response, () => response.set(securityHeaders()));
  next();
};

const answerFailure: ErrorRequestHandler = (
  error: { status?: number },
  _request,
  response,
  _next,
) => {
  // The static file server reports a bad range or a failed condition in this way.
  const status = error.status ?? 500;
  if (status >= 500) log.error({ err: error }, "a request failed");
  if (response.headersSent) response.destroy();
  else answerPlainly(response, status, "Something went wrong. Please try again.");
};
