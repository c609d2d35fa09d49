import type { ActionFunctionArgs } from "@remix-run/node";
import { findActor } from "~/http/guards.server";
import { crossSiteMessage, isCrossSite } from "~/http/origin.server";
import { errorPage, orNotFound } from "~/http/responses.server";
import { pageNotFound } from "~/lib/error-page";
import { settings } from "~/platform/settings.server";

export function loader(): never {
  throw errorPage(404, pageNotFound);
}

export async function action(args: ActionFunctionArgs) {
  const { method, url, headers } = args.request;
  const token = orNotFound(settings().uploadThingToken);
  if (method !== "POST") throw errorPage(405, { title: "Uploads must be asked for with POST" });
  if (isCrossSite({ method, pathname: new URL(url).pathname, headers })) {
    throw errorPage(403, { title: "Not allowed", text: crossSiteMessage });
  }
  // Its library is large, so a site that does not use it never loads it.
  const { answerUploadThing } = await import("~/http/uploadthing.server");
  return answerUploadThing(args.request, token, (await findActor(args))?.id);
}
