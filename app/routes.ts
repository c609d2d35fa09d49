// A route's file is named for its URL, as in Remix's flat routes. Folders only group the files.
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { flatRoutes } from "@remix-run/fs-routes";
import type { RouteConfigEntry } from "@remix-run/route-config";

const appFolder = join(process.cwd(), "app");
const folders = readdirSync(join(appFolder, "routes"), { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => relative(appFolder, join(entry.parentPath, entry.name)));

const found = await Promise.all(
  folders.sort().map((rootDirectory) => flatRoutes({ rootDirectory })),
);
const routes = found.flat().map(withoutFolder);

/** An open tab asks for data by a route's id, so moving a file must not change it. */
function withoutFolder({ id, children, ...route }: RouteConfigEntry): RouteConfigEntry {
  return { ...route, id: id?.replace(/\/.*\//, "/"), children: children?.map(withoutFolder) };
}

/** Puts `admin/jobs/admin.jobs.tsx` inside `admin/admin.tsx`, which flat routes do only within a folder. */
function nest(route: RouteConfigEntry): RouteConfigEntry[] {
  const [, audience, rest] = /^routes\/([\w-]+)\/.*\/\1\.(.*)/.exec(route.file) ?? [];
  const layout = rest && routes.find(({ path }) => path === audience);
  if (!layout) return [route];
  layout.children?.push({ ...route, path: route.path?.slice(`${audience}/`.length) });
  return [];
}

export default routes.flatMap(nest);
