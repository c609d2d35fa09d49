// Takes a fresh clone to a built site, doing only what is missing or stale. Needs no packages.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, runScript, runTool } from "./run.js";
import { whenStale } from "./when-stale.js";

/** @returns {void} */
export function install() {
  if (packagesMatchLock()) return;
  console.error("Installing packages");
  // No package needs its install script, and some of those scripts download binaries.
  run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
}

/** @returns {Promise<void>} */
export async function generate() {
  install();
  await whenStale("app/generated/prisma", ["prisma/schema"], () =>
    // Any file that exists stops Prisma from downloading an engine that it does not use here.
    runTool("prisma/build/index.js", ["generate", "--no-hints"], {
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    }),
  );
  const mapSources = ["app/site.ts", "app/lib/geography.ts", "app/features/map/projection.ts"];
  await whenStale("app/generated/map", [...mapSources, "scripts"], () =>
    runScript("scripts/build-map.ts"),
  );
}

/** @returns {Promise<void>} */
export async function build() {
  await generate();
  const sources = ["app", "public", "server", "prisma", "vite.config.ts", "remix.config.js"];
  await whenStale("build", [...sources, "scripts/bundle-server.ts"], () => {
    runTool("@remix-run/dev/dist/cli.js", ["vite:build", "--logLevel", "warn"], {
      NODE_ENV: "production",
    });
    runScript("scripts/bundle-server.ts");
  });
}

/** @returns {boolean} */
function packagesMatchLock() {
  /** @type {(path: string) => Record<string, { version?: string, optional?: boolean }>} */
  const packagesIn = (path) => JSON.parse(readFileSync(join(root, path), "utf8")).packages;
  if (!existsSync(join(root, "node_modules/.package-lock.json"))) return false;
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}
