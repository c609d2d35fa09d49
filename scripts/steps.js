// Takes a fresh clone to a built site, doing only what is missing or stale. Needs no packages.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, runScript, runTool } from "./run.js";
import { isFresh, whenStale } from "./when-stale.js";

/** @returns {void} */
function install() {
  if (hasPackages({ forDevelopment: true })) return;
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
  const folders = ["app", "prisma", "public", "scripts", "server"];
  const sources = [...folders, "vite.config.ts", "remix.config.js"];
  // A server may have had its development packages pruned after building.
  if (isFresh("build", sources) && hasPackages({ forDevelopment: false })) return;
  await generate();
  await whenStale("build", sources, () => {
    runTool("@remix-run/dev/dist/cli.js", ["vite:build", "--logLevel", "warn"], {
      NODE_ENV: "production",
    });
    runScript("scripts/compress-assets.ts");
    runScript("scripts/bundle-server.ts");
  });
}

/**
 * @param {{ forDevelopment: boolean }} needs
 * @returns {boolean}
 */
function hasPackages({ forDevelopment }) {
  /** @type {(path: string) => Record<string, Record<string, unknown>>} */
  const packagesIn = (path) => JSON.parse(readFileSync(join(root, path), "utf8")).packages;
  if (!existsSync(join(root, "node_modules/.package-lock.json"))) return false;
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json"))
    .filter(([path, { optional, devOptional }]) => path && !optional && !devOptional)
    .filter(([, { dev }]) => forDevelopment || !dev)
    .every(([path, { version }]) => installed[path]?.version === version);
}
