import { createRequestHandler, type ServerBuild } from "@remix-run/node";
import type { Request as ExpressRequest, RequestHandler } from "express";
import onHeaders from "on-headers";
import { readCookie } from "~/http/cookies.server";
import { lookCookies } from "~/http/preferences.server";
import { isAboutTravel } from "~/http/start.server";
import { isHydratedPath } from "~/lib/href";
import { absoluteUrl } from "~/platform/settings.server";
import { firstSegment, handlersBySection } from "./narrow-routes";
import { createPageCache } from "./page-cache";
import { readPage, sendPage, type RenderedPage } from "./rendered-page";

/** The parts of the site that are the same for everybody who is signed out. */
const sharedSections = new Set([
  ...["", "careers", "job", "company", "makers-map", "news", "feeds", "api", "sitemap.xml"],
  ...["for-makers", "about", "contact", "terms", "privacy", "credits", "login", "signup"],
]);

function isShared(request: ExpressRequest, cookies: Pick<Request, "headers">): boolean {
  const { path, url } = request;
  if (!sharedSections.has(firstSegment(path)) || isHydratedPath(path)) return false;
  if (path === "/api/uploadthing" || url.includes("_data=")) return false;
  if (isAboutTravel({ ...cookies, url: absoluteUrl(url) })) return false;
  return !readCookie(cookies, "session") && !readCookie(cookies, "notice");
}

/** Answers signed-out visitors, from the page cache where it can, and passes on everybody else. */
export function publicPages(build: ServerBuild): RequestHandler {
  const handlerFor = handlersBySection(build, (part) => createRequestHandler(part, "production"));
  const cache = createPageCache();

  return (request, response, next) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      // By the time that a form is answered its change is saved, and its sender has yet to look.
      onHeaders(response, cache.empty);
      return next();
    }
    const cookies = { headers: new Headers({ Cookie: request.headers.cookie ?? "" }) };
    if (!isShared(request, cookies)) return next();

    // The page is rendered from its key and nothing else, so it cannot hold anything of one visitor's.
    const url = absoluteUrl(request.url);
    const look = lookCookies(cookies);
    const render = async (): Promise<RenderedPage> =>
      readPage(await handlerFor(request.path)(new Request(url, { headers: { Cookie: look } })));

    cache
      .get(`${look} ${url}`, render)
      .then((page) => sendPage(page, request, response))
      .catch(next);
  };
}
