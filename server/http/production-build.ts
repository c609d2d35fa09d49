import { readdir } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { ServerBuild } from "@remix-run/node";
import express from "express";
import precompressed from "express-static-gzip";
import { securityHeaders } from "~/http/security-headers.server";
import { packagePath } from "../package-root";
import type { Build, Middleware } from "./app";

export async function productionBuild(): Promise<Build> {
  const entry = pathToFileURL(packagePath("build/server/index.js")).href;
  const remix = (await import(/* @vite-ignore */ entry)) as ServerBuild;
  return { remix, assets: await staticFiles(packagePath("build/client")) };
}

async function staticFiles(directory: string): Promise<Middleware> {
  const options = { index: false, redirect: false };
  // Only what Vite puts in /assets has its content's hash in its name.
  const hashed = precompressed(directory, {
    index: false,
    enableBrotli: true,
    orderPreference: ["br"],
    serveStatic: { ...options, immutable: true, maxAge: "1y" },
  });
  const plain = express.static(directory, { ...options, maxAge: "1h" });
  const files = express()
    .disable("x-powered-by")
    .use((request, response, next) => {
      response.set(securityHeaders());
      (request.path.startsWith("/assets/") ? hashed : plain)(request, response, next);
    }) as Middleware;
  const names = new Set(await readdir(directory));

  // Express takes longer over a request than it takes to send a cached page, so only files meet it.
  return (request, response, next) =>
    names.has(request.url?.split(/[/?]/, 2)[1] ?? "") ? files(request, response, next) : next();
}
