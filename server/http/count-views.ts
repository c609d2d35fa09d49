import type { IncomingMessage } from "node:http";
import { isbot } from "isbot";
import { countView } from "~/features/companies/views.server";

function isPersonLooking({ method, headers }: IncomingMessage): boolean {
  const agent = headers["user-agent"];
  const prefetch = headers["sec-purpose"] ?? headers.purpose;
  return method === "GET" && !prefetch && Boolean(agent) && !isbot(agent);
}

/** `viewed` is what an answer declared in its header. */
export function countViewBy(request: IncomingMessage, viewed: string): void {
  const [companyId = "", what] = viewed.split(" ");
  if (isPersonLooking(request))
    countView(companyId, new Date(), what === "presses" ? what : "views");
}
