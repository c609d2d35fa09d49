// The demo, with Vite serving the app from source and reloading it as it changes.
import type { ServerBuild } from "@remix-run/node";
import { createServer } from "vite";
import { serveDemo } from "../server/commands/demo";

await serveDemo(async (server) => {
  const vite = await createServer({ server: { middlewareMode: true, hmr: { server } } });
  const reload = (): Promise<ServerBuild> =>
    vite.ssrLoadModule("virtual:remix/server-build") as Promise<ServerBuild>;
  return { remix: await reload(), reload, assets: vite.middlewares };
});
