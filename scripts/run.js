// Plain JavaScript that needs no packages, because it runs before any are installed.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const noTelemetry = { CHECKPOINT_DISABLE: "1", DO_NOT_TRACK: "1", PRISMA_HIDE_UPDATE_MESSAGE: "1" };

/**
 * Runs a program in the package's folder. If it fails, this process ends with the same status.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {void}
 */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: "inherit",
    env: { ...process.env, ...noTelemetry, ...env },
    shell: program === "npm" && process.platform === "win32",
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} path A script inside node_modules.
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {void}
 */
export function runTool(path, args, env) {
  run(process.execPath, [join(root, "node_modules", path), ...args], env);
}

/**
 * @param {string} path A TypeScript file in this package.
 * @returns {void}
 */
export function runScript(path) {
  run(process.execPath, ["--import", "tsx", path]);
}
