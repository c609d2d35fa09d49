import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { createRequestHandler, type ServerBuild } from "@remix-run/node";
import { checkCacheOnNextRequest, withRequestCache } from "~/platform/cache/cache.server";
import { log } from "~/platform/log.server";
import { settings } from "~/platform/settings.server";
import { encodingFor, plainAnswer, prepareAnswer, sendAnswer, type Answer } from "./answer";
import { clientAddress } from "./client-address";
import { cachedPage, isCacheable } from "./page-cache";
import { refusalOf } from "./refuse-request";
import { logRequests } from "./request-log";
import { handlerBySection } from "./section-handlers";
import { webRequest } from "./web-request";

export type Middleware = (
  request: IncomingMessage,
  response: ServerResponse,
  next: (error?: unknown) => void,
) => void;

export interface Build {
  remix: ServerBuild;
  /** In development, where routes change while the server runs, this gives the current ones. */
  reload?: () => Promise<ServerBuild>;
  assets: Middleware;
}

/** Only what Remix cannot do. Permissions and security headers live in the app itself. */
export function createApp({ remix, reload, assets }: Build): RequestListener {
  const render = reload ? createRequestHandler(reload, "development") : handlerBySection(remix);
  const logRequest = logRequests(remix.routes);
  const addressOf = clientAddress(settings().trustProxy);

  async function answerFor(request: IncomingMessage, response: ServerResponse): Promise<Answer> {
    const refusal = refusalOf(request);
    if (refusal) return refusal;
    if (!reload && isCacheable(request)) return cachedPage(request, render);

    const run = (): Promise<Response> =>
      render(webRequest(request, response), { clientIp: addressOf(request) });
    // A form may have changed something, which its sender's next page must show.
    const running =
      request.method === "GET" ? withRequestCache(run) : run().finally(checkCacheOnNextRequest);
    return prepareAnswer(await running, encodingFor(request));
  }

  return (request, response) =>
    assets(request, response, (error) => {
      logRequest(request, response);
      (error ? Promise.reject(error) : answerFor(request, response))
        .catch(answerToFailure)
        .then((answer) => sendAnswer(answer, request, response))
        .catch((cause: unknown) => {
          log.error({ err: cause }, "an answer could not be sent");
          response.destroy();
        });
    });
}

/** The static file server gives a bad range or a failed condition a status. */
function answerToFailure(error: { status?: number }): Answer {
  const status = error.status ?? 500;
  if (status >= 500) log.error({ err: error }, "a request failed");
  return plainAnswer(status, "Something went wrong. Please try again.");
}
