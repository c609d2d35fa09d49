import { readdir } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { ServerBuild } from "@remix-run/node";
import express, { type RequestHandler } from "express";
import precompressed from "express-static-gzip";
import { packagePath } from "../package-root";
import type { Build } from "./app";

export async function productionBuild(): Promise<Build> {
  const entry = pathToFileURL(packagePath("build/server/index.js")).href;
  const remix = (await import(/* @vite-ignore */ entry)) as ServerBuild;
  return { mode: "production", remix, assets: await staticFiles(packagePath("build/client")) };
}

async function staticFiles(directory: string): Promise<RequestHandler> {
  const options = { index: false, redirect: false };
  // Only what Vite puts in /assets has its content's hash in its name.
  const hashed = precompressed(directory, {
    index: false,
    enableBrotli: true,
    orderPreference: ["br"],
    serveStatic: { ...options, immutable: true, maxAge: "1y" },
  });
  const plain = express.static(directory, { ...options, maxAge: "1h" });
  const names = new Set(await readdir(directory));

  return (request, response, next) => {
    const name = request.path.split("/")[1] ?? "";
    if (!names.has(name)) return next();
    (name === "assets" ? hashed : plain)(request, response, next);
  };
}
