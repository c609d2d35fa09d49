import type { IncomingMessage, ServerResponse } from "node:http";
import { createRequestHandler, type ServerBuild } from "@remix-run/node";
import { readCookie } from "~/http/cookies.server";
import { lookCookies } from "~/http/preferences.server";
import { searchBehind } from "~/http/came-from-search.server";
import { isAboutTravel } from "~/http/start.server";
import { isHydratedPath } from "~/lib/href";
import { withRecentMemory } from "~/platform/remember.server";
import { absoluteUrl, settings } from "~/platform/settings.server";
import { firstSegment, handlersBySection } from "./narrow-routes";
import { bytesToKeep, encodingFor, readPage, sendPage, type RenderedPage } from "./rendered-page";
import { isReadable, pathIn } from "./screen";

/** The parts of the site that are the same for everybody who is signed out. */
const sharedSections = new Set([
  ...["", "careers", "job", "company", "makers-map", "news", "feeds", "api"],
  ...["for-makers", "about", "contact", "terms", "privacy", "credits", "login", "signup"],
]);
/** Not a page, and too long to hold whole. */
const exceptions = /^\/(api\/uploadthing|feeds\/indeed\.xml)/i;

/** How late a signed-out visitor may learn of a change that another process made. */
const lagMs = 250;

function cookiesOf({ headers }: IncomingMessage): Pick<Request, "headers"> {
  return { headers: new Headers({ Cookie: headers.cookie ?? "" }) };
}

export function isShared(request: IncomingMessage): boolean {
  const { method, url = "" } = request;
  const path = pathIn(url);
  if (method !== "GET" && method !== "HEAD") return false;
  if (!sharedSections.has(firstSegment(path)) || isHydratedPath(path)) return false;
  if (exceptions.test(path) || url.includes("_data=") || !isReadable(url)) return false;
  const cookies = cookiesOf(request);
  if (isAboutTravel({ ...cookies, url: absoluteUrl(url) })) return false;
  if (searchBehind(path, request.headers.referer)) return false;
  return !readCookie(cookies, "session") && !readCookie(cookies, "notice");
}

/** Answers the requests that `isShared`, from memory where it can. */
export function publicPages(
  build: ServerBuild,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const handlerFor = handlersBySection(build, (part) => createRequestHandler(part, "production"));

  return async (request, response) => {
    // The page is rendered from its key and nothing else, so it cannot hold anything of one visitor's.
    const { url = "" } = request;
    const look = lookCookies(cookiesOf(request));
    const encoding = encodingFor(request);
    async function render(): Promise<RenderedPage> {
      const asked = new Request(absoluteUrl(url), { headers: { Cookie: look } });
      return readPage(await handlerFor(pathIn(url))(asked), encoding);
    }

    const { pageCacheSeconds: seconds } = settings();
    const page = await (seconds === 0
      ? withRecentMemory(0, render)
      : withRecentMemory(lagMs, (memory) =>
          memory.answer(`${encoding} ${look} ${url}`, render, { seconds, bytesOf: bytesToKeep }),
        ));
    sendPage(page, request, response);
  };
}
