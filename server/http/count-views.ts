import type { IncomingMessage } from "node:http";
import type { RequestHandler } from "express";
import { isbot } from "isbot";
import onHeaders from "on-headers";
import { countView } from "~/features/companies/views.server";
import { viewedHeader } from "~/http/viewed";
import { prefetchTag } from "~/lib/prefetch";

function isPersonLooking({ method, headers }: IncomingMessage): boolean {
  const agent = headers["user-agent"];
  const prefetch = headers["sec-purpose"] ?? headers.purpose;
  // Our own prefetch follows a press on the link, and the visit itself then makes no request.
  const wanted = !prefetch || headers["sec-speculation-tags"] === `"${prefetchTag}"`;
  return method === "GET" && wanted && Boolean(agent) && !isbot(agent);
}

/** `viewed` is what an answer declared in its header. */
export function countViewBy(request: IncomingMessage, viewed: string): void {
  const [companyId = "", what] = viewed.split(" ");
  if (isPersonLooking(request))
    countView(companyId, new Date(), what === "presses" ? what : "views");
}

/** Counts the pages that declare a view. It must come before anything that can answer with one. */
export const countViews: RequestHandler = (request, response, next) => {
  onHeaders(response, () => {
    const viewed = response.get(viewedHeader);
    response.removeHeader(viewedHeader);
    if (viewed) countViewBy(request, viewed);
  });
  next();
};
