// Takes a fresh clone to a built site, doing only what is missing or stale. Needs no packages.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./run.js";

/**
 * @param {"generated" | "build"} target A `make:` script, whose sources package.json lists.
 * @returns {void}
 */
export function make(target) {
  if (!hasPackages({ forDevelopment: true })) {
    console.error("Installing packages");
    // No package needs its install script, and some of those scripts download binaries.
    run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
  }
  if (target === "build" && !existsSync(join(root, "build"))) console.error("Building the site");
  // Any file that exists stops Prisma from downloading an engine that it does not use here.
  const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, WIREIT_CACHE: "none" };
  run("npm", ["run", "--silent", `make:${target}`], env, { quiet: true });
}

/**
 * Whether this is a server whose development packages were pruned after building.
 * @returns {boolean}
 */
export function isPruned() {
  return (
    existsSync(join(root, "build/cli/cli.js")) &&
    hasPackages({ forDevelopment: false }) &&
    !hasPackages({ forDevelopment: true })
  );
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
