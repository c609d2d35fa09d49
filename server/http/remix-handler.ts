import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream as WebStream } from "node:stream/web";
import { createRemixRequest } from "@remix-run/express/dist/server.js";
import { createRequestHandler, type ServerBuild } from "@remix-run/node";
import type { Request, RequestHandler, Response } from "express";

/**
 * Remix's own handler for Express writes a body as fast as it can be read, and to its end, however
 * slowly the visitor takes it and even if they have gone.
 */
export function remixHandler(
  build: ServerBuild | (() => Promise<ServerBuild>),
  mode: string,
): RequestHandler {
  const handle = createRequestHandler(build, mode);

  async function respond(request: Request, response: Response): Promise<void> {
    const answer = await handle(createRemixRequest(request, response), { clientIp: request.ip });
    response.status(answer.status);
    for (const [name, value] of answer.headers) response.append(name, value);
    if (!answer.body) return void response.end();
    await pipeline(Readable.fromWeb(answer.body as WebStream), response);
  }

  return (request, response, next) => {
    respond(request, response).catch((error: NodeJS.ErrnoException) => {
      const visitorLeft = /^ERR_STREAM_(PREMATURE_CLOSE|UNABLE_TO_PIPE)$/.test(error.code ?? "");
      if (!visitorLeft) next(error);
    });
  };
}
