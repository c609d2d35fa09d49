import type { Request, RequestHandler } from "express";
import { isbot } from "isbot";
import onHeaders from "on-headers";
import { countView } from "~/features/companies/views.server";
import { viewedHeader } from "~/http/viewed";
import { prefetchTag } from "~/lib/prefetch";

function isPersonLooking(request: Request): boolean {
  const agent = request.get("user-agent");
  const prefetch = request.get("sec-purpose") ?? request.get("purpose");
  // Our own prefetch follows a press on the link, and the visit itself then makes no request.
  const wanted = !prefetch || request.get("sec-speculation-tags") === `"${prefetchTag}"`;
  return request.method === "GET" && wanted && Boolean(agent) && !isbot(agent);
}

/** Counts the pages that declare a view. It must come before anything that can answer with one. */
export const countViews: RequestHandler = (request, response, next) => {
  onHeaders(response, () => {
    const [companyId, what] = response.get(viewedHeader)?.split(" ") ?? [];
    if (!companyId) return;
    response.removeHeader(viewedHeader);
    if (isPersonLooking(request))
      countView(companyId, new Date(), what === "presses" ? what : "views");
  });
  next();
};
