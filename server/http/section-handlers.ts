import { createRequestHandler, type RequestHandler, type ServerBuild } from "@remix-run/node";

type Routes = ServerBuild["routes"];

function firstSegment(path: string): string {
  return path.split("/", 2)[1] ?? "";
}

/** The first segment of a route's whole path, or undefined if the route can match any. */
function sectionOf(routes: Routes, id: string): string | undefined {
  const { parentId, path, index } = routes[id] ?? {};
  const inherited = parentId === undefined ? undefined : sectionOf(routes, parentId);
  const own = path ? firstSegment(`/${path}`) : index ? "" : undefined;
  return inherited ?? (own === undefined || /[:*?]/.test(own) ? undefined : own);
}

function narrow(build: ServerBuild, section: string): ServerBuild {
  const keep = <Route>(routes: Record<string, Route>): Record<string, Route> =>
    Object.fromEntries(
      Object.entries(routes).filter(([id]) => (sectionOf(build.routes, id) ?? section) === section),
    );
  // A hydrated page still loads the whole manifest, from `assets.url`.
  const assets = { ...build.assets, routes: keep(build.assets.routes) };
  return { ...build, routes: keep(build.routes), assets };
}

/**
 * Remix ranks and compiles every route several times for each request, which with all of ours costs
 * more than the page itself. So each first path segment gets a handler that knows only its routes.
 */
export function handlerBySection(build: ServerBuild): RequestHandler {
  const sections = new Set(
    Object.keys(build.routes).flatMap((id) => sectionOf(build.routes, id) ?? []),
  );
  const handlers = new Map(
    [...sections].map((name) => [name, createRequestHandler(narrow(build, name), "production")]),
  );
  const whole = createRequestHandler(build, "production");
  return (request, context) =>
    (handlers.get(firstSegment(new URL(request.url).pathname)) ?? whole)(request, context);
}
