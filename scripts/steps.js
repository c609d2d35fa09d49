// Takes a fresh clone to a built site, doing only what is missing or stale. Needs no packages.
import { accessSync, constants, existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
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
  const env = {
    // Any file that exists stops Prisma from downloading an engine that it does not use here.
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    WIREIT_CACHE: "none",
    // What `npm run` would give it. A service may have neither npm nor node on its PATH.
    PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
    npm_config_user_agent: "npm/10",
    npm_lifecycle_event: `make:${target}`,
    npm_package_json: join(root, "package.json"),
  };
  run(process.execPath, ["node_modules/wireit/bin/wireit.js"], env, { quiet: true });
}

/**
 * Whether this is a built clone that is read-only, or has had its development packages pruned.
 * @returns {boolean}
 */
export function cannotRebuild() {
  if (!existsSync(join(root, "build/cli/cli.js")) || !hasPackages({ forDevelopment: false }))
    return false;
  try {
    accessSync(root, constants.W_OK);
    return !hasPackages({ forDevelopment: true });
  } catch {
    return true;
  }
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
